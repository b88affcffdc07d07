# Model-translated.

deals-paper-set-up = Dê a cada jogador uma tabela de anotações e A${ $cash }: { $bills }. Um de vocês é também o banco. Embaralhe os produtos, os cheques e os desafios em três montes. { $rounds ->
    [0] Com cinco jogadores, tire os produtos de 1 a 4 e os cheques de até A$20.
   *[other] Neste jogo curto, use só os produtos e os cheques mais altos: { $rounds } de cada por jogador.
  } Cada leilão é aberto pelo jogador seguinte, no sentido horário. Anote quanto você paga por cada produto e por quanto o vende.
deals-paper-bid = Nosso lance (A$)
deals-paper-sell = Vendemos o produto nº
deals-paper-auction = Leilão
deals-paper-sale = Venda
deals-paper-challenge = Desafio
