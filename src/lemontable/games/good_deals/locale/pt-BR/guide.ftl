# Model-translated.

plan-1-title = Respeitar o orçamento
plan-1-aim = Os alunos controlam o dinheiro ao longo de compras e vendas.
plan-1-step-1 = Leiloe um lápis com dinheiro de mentira. Pergunte: “Como você soube a hora de parar?”
plan-1-step-2 = Joguem um leilão e parem. Mostre que todos pagam o próprio lance e que o dinheiro tem de durar.
plan-1-step-3 = Terminem as compras, com um limite escolhido antes de cada leilão. Depois, vendam.
plan-1-step-4 = Perguntas finais e conversa final. O que acontece com quem fica sem dinheiro?

plan-2-title = Custo, preço e lucro
plan-2-aim = Os alunos comparam o custo com o valor da venda numa tabela de anotações.
plan-2-step-1 = Pergunte: “O produto mais caro de uma loja é o que dá mais lucro?”
plan-2-step-2 = Comprem. Os alunos calculam o dinheiro que resta.
plan-2-step-3 = Vendam. Antes de cada venda: é a rodada do seu melhor produto?
plan-2-step-4 = Perguntas finais e conversa final. Cada aluno acha o seu melhor e o seu pior negócio.

plan-3-title = Para que servem os impostos
plan-3-aim = Os alunos calculam uma porcentagem do lucro e comparam formas de cobrar imposto.
plan-3-step-1 = Listem o que os impostos pagam no caminho até a escola.
plan-3-step-2 = Comprem e vendam. No fim, cada um calcula o imposto sobre o próprio lucro.
plan-3-step-3 = Perguntas finais.
plan-3-step-4 = Conversa final: impostos. Cada mesa defende o imposto mais justo e o que ele deve pagar.

plan-4-title = A grande feira
plan-4-aim = Os alunos usam todas as contas da unidade num jogo inteiro.
plan-4-step-1 = Cada aluno escreve um plano para o seu dinheiro.
plan-4-step-2 = Joguem o jogo inteiro, com as cartas de desafio.
plan-4-step-3 = Cinco perguntas finais, que fecham a unidade.
plan-4-step-4 = Conversa final: a aba de progresso. Cada aluno diz que conselho daria a um iniciante.
