# Model-translated.

coach-money = A${ $amount }
coach-method = Estos números son estimaciones de un bot que aprendió el juego jugando contra sí mismo. Cuentan el dinero en promedio, y suponen que todos juegan bien de ahí en adelante.

coach-bid = Ofrecer A${ $amount }.
coach-pass = Pasar y pagar A${ $amount }.
coach-sell = Vender { $product } ({ $number }).
coach-passing = Pasar
coach-on-table = En la mesa
coach-money-note = Efectivo y cheques. Un producto solo cuenta cuando se vende.

coach-good-bid = A${ $amount } es una buena oferta aquí. Te deja con A${ $left }.
coach-good-raise = El mejor producto se vende por cerca de A${ $high }. Vale la pena ofrecer A${ $amount }.
coach-good-pass = Si pasas, igual te llevas un producto. Te quedas con A${ $left }.
coach-good-strong = El cheque mayor es de A${ $high }. Los productos fuertes ganan los cheques grandes.
coach-good-weak = Este producto gana al menos A${ $low }. Los más fuertes pueden esperar.
coach-last-product = Este es tu último producto.

coach-overpaid = Ofreciste A${ $amount }. Podías ahorrar A${ $saved } y aun así llevarte un producto.
coach-ran-dry = Esa oferta te dejó { $left ->
    [0] sin dinero
   *[other] solo A${ $left }
  }. Aún { $rounds ->
    [1] faltaba 1 producto
   *[other] faltaban { $rounds } productos
  } por comprar.
coach-too-shy = El mejor producto se vende por cerca de A${ $high }. Valía la pena ofrecer A${ $better }.
coach-sold-strong = Vendiste { $product } muy pronto. Un producto más débil ganaba al menos A${ $low }.
coach-sold-weak = El cheque mayor era de A${ $high }. Era el momento de vender { $product }.
