# Model-translated.

deals-money = A${ $amount }
deals-money-gained = +A${ $amount }
deals-money-lost = −A${ $amount }
deals-product = { $name } ({ $number })
deals-check = Cheque
deals-checks = Cheques

## Whose move it is

deals-round-buying = Leilão { $round } de { $rounds }
deals-round-selling = Venda { $round } de { $rounds }
deals-ask-open = Dê um lance, { $name }
deals-ask-raise = Aumente ou passe, { $name }
deals-ask-sell = Venda um produto, { $name }
deals-turn-of = Vez de { $name }
deals-choosing = Escolhendo em segredo…
deals-you-broke = Seu dinheiro acabou
deals-you-sat-out = Você fica de fora desta vez
deals-you-sealed = Esperando os outros
deals-you-sold-out = Você não tem o que vender
deals-state-passed = passou
deals-state-broke = sem nada
deals-state-sat-out = de fora
deals-state-sealed = feito
deals-state-sold-out = acabou
deals-holds =
    { $count ->
        [0] Nenhum produto
       *[other] Produtos:
    }

## The auction

deals-on-sale = Produtos e lances
deals-auction-caption = Maior lance, melhor produto. Todos pagam.
deals-no-bid = sem lance
deals-aim-at = Tentar levar
deals-your-bid = Seu lance
deals-you-have = Você tem A${ $amount }
deals-would-win = Agora A${ $amount } leva: { $product }
deals-less = Diminuir o valor
deals-add = Somar A${ $amount }
deals-bid = Oferecer A${ $amount }
deals-bid-nothing = Oferecer
deals-pass = Passar
deals-discarded-unseen =
    { $count ->
        [1] 1 pessoa está sem dinheiro, então 1 produto é descartado sem ninguém ver.
       *[other] { $count } pessoas estão sem dinheiro, então { $count } produtos são descartados sem ninguém ver.
    }
deals-auction-over = Leilão { $round }: quem comprou o quê

## The sale

deals-sale-caption = O maior número leva o maior cheque.
deals-rank = { $rank }º
deals-your-products = Seus produtos
deals-pick = Escolha uma carta
deals-sell = Vender: { $product }
deals-selling = Carta virada: { $product }
deals-sale-over = Venda { $round }: cartas na mesa!
deals-paid = Pagou A${ $amount }
deals-loss = Prejuízo

## The challenge

deals-challenge = Cartas de desafio
deals-kind-tax = Imposto
deals-kind-expense = Despesa
deals-kind-earning = Receita
deals-sum-per_product = { $count } × A${ $rate }
deals-sum-percent_of_sales = { $rate }% de { $sales }
deals-sum-percent_of_profit = { $rate }% de { $profit }

## The table of notes

deals-notes = Tabela de anotações
deals-notes-open = Tabela
deals-notes-product = Produto
deals-notes-paid = Custo
deals-notes-sold = Venda
deals-notes-profit = Lucro
deals-notes-total = Total
deals-notes-cash = Dinheiro
deals-notes-unsold = Sem vender
deals-notes-score = Ao todo
deals-ending-unsold = Cada produto não vendido vale 5 vezes o seu número.
deals-ending-challenge = As cartas de desafio mudaram quem venceu.

## What happened

deals-event-products-shown = Leilão { $round }: { $products }.
deals-event-bid-made = { $name } oferece A${ $amount }.
deals-event-passed = { $name } passa.
deals-event-outbid = { $name } não tem como aumentar e passa.
deals-event-sat-out = { $name } não tem como dar um lance e fica de fora. Descarte: { $product }.
deals-event-products-bought = { $name } compra { $product } por A${ $amount }.
deals-event-checks-shown = Venda { $round }: cheques de { $checks }.
deals-event-sale-sealed = { $name } põe uma carta virada para baixo.
deals-event-products-sold = { $name } vende { $product } por A${ $amount }.
deals-event-challenge-drawn = { $name } tira “{ $title }”. { $text } Resultado: { $result }.
