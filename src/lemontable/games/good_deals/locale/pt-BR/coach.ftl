# Model-translated.

coach-money = A${ $amount }
coach-method = Estes números são estimativas de um robô que aprendeu o jogo jogando contra si mesmo. Eles contam o dinheiro em média, e supõem que todos jogam bem dali em diante.

coach-bid = Oferecer A${ $amount }.
coach-pass = Passar e pagar A${ $amount }.
coach-sell = Vender { $product } ({ $number }).
coach-passing = Passar
coach-on-table = Na mesa
coach-money-note = Dinheiro e cheques. Um produto só conta depois de vendido.

coach-good-bid = A${ $amount } é um bom lance aqui. Você fica com A${ $left }.
coach-good-raise = O melhor produto rende cerca de A${ $high }. Vale a pena oferecer A${ $amount }.
coach-good-pass = Quem passa também leva um produto. Você fica com A${ $left }.
coach-good-strong = O maior cheque é de A${ $high }. Produtos fortes levam os cheques grandes.
coach-good-weak = Este produto rende pelo menos A${ $low }. Os mais fortes podem esperar.
coach-last-product = Este é o seu último produto.

coach-overpaid = Você ofereceu A${ $amount }. Dava para poupar A${ $saved } e ainda levar um produto.
coach-ran-dry = Esse lance deixou você { $left ->
    [0] sem dinheiro
   *[other] com só A${ $left }
  }. Ainda faltava comprar { $rounds ->
    [1] 1 produto
   *[other] { $rounds } produtos
  }.
coach-too-shy = O melhor produto rende cerca de A${ $high }. Valia a pena oferecer A${ $better }.
coach-sold-strong = Você vendeu { $product } cedo demais. Um produto mais fraco rendia pelo menos A${ $low }.
coach-sold-weak = O maior cheque era de A${ $high }. Era a hora de vender { $product }.
