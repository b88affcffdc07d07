# Model-translated.

## Rules

deals-rules-goal = Compre barato, venda caro
deals-rules-goal-text = Você começa com A$60 (menos num jogo curto). Primeiro compra produtos, depois os vende. Os produtos vão de 1 a 24: quanto maior o número, melhor.
deals-rules-auction = Dispute o seu lugar
deals-rules-auction-text = Cada leilão tem um produto para cada pessoa. Todos dão um lance, e não pode haver dois iguais. O maior lance leva o melhor produto, o lance seguinte leva o próximo, e assim por diante.
deals-rules-raising = Aumente ou passe
deals-rules-raising-text = Quando a sua vez voltar, supere o maior lance ou passe. (A mesa pode permitir qualquer aumento.) Se você passar, o seu lance continua valendo. Quando só restar quem deu o maior lance, cada um paga o próprio lance e pega um produto.
deals-rules-broke = Faça o dinheiro durar
deals-rules-broke-text = Você não recebe mais dinheiro até os leilões acabarem. Se não puder dar um lance, fica de fora, e um produto é descartado.
deals-rules-sale = Venda em segredo
deals-rules-sale-text = Cada venda tem um cheque para cada vendedor. Todos põem um produto virado para baixo, e as cartas são reveladas juntas. O maior número leva o maior cheque, e assim por diante.
deals-rules-end = Quem ganha
deals-rules-end-text = Quando tudo estiver vendido, some os seus cheques ao dinheiro que sobrou. Quem tiver mais ganha.
deals-rules-challenge = Cartas de desafio
deals-rules-challenge-text = Se estiverem em jogo, cada pessoa tira uma antes da contagem: uma receita, uma despesa ou um imposto que paga algo que todos usam.

## The guided game

deals-tip-first-bid = O maior lance leva o foguete! Junte uns A$10 com as notas e toque em Oferecer.
deals-tip-watch = Cada lance fica embaixo do produto que levaria agora. Veja como mudam!
deals-tip-raise = Aumente para levar algo melhor, ou passe e fique com o produto acima do seu lance.
deals-tip-passed = Seu lance continua valendo. Você vai pagar e levar o produto acima dele.
deals-tip-close-products = Os números são parecidos, e até o último serve. Ofereça pouco e economize.
deals-tip-save = Aumentar rende pouco aqui. Passe: você leva um produto mesmo assim.
deals-tip-aim = Que prêmio! Toque em um produto para ver o lance que o levaria agora.
deals-tip-last-auction = Último leilão! Bons produtos rendem muito, então é hora de gastar.
deals-tip-broke = Sem dinheiro não há lance. As vendas começam depois do último leilão.
deals-tip-first-sale = O maior número leva o maior cheque. Escolha uma carta e toque em Vender.
deals-tip-close-checks = Os cheques são quase iguais. Venda seu menor número e guarde os bons.
deals-tip-wide-checks = Cheques enormes e minúsculos! É a hora do seu maior número.
deals-tip-last-sale = Venda seu último produto. Cheques mais dinheiro: quem tiver mais ganha.
deals-tip-sealed = Sua carta está virada. Todas serão reveladas juntas.

## Typed moves

deals-help-bid = Oferece A$12 ao todo, como primeiro lance ou aumento.
deals-help-pass = Para de aumentar. Seu lance continua valendo, e você o paga.
deals-help-sell = Põe o produto 17 virado para baixo.
