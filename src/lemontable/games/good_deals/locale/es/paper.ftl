# Model-translated.

deals-paper-set-up = Da a cada jugador una tabla de apuntes y A${ $cash }: { $bills }. Uno de ustedes es también el banco. Baraja los productos, los cheques y los desafíos en tres mazos. { $rounds ->
    [0] Con cinco jugadores, quita los productos del 1 al 4 y los cheques de hasta A$20.
   *[other] En esta partida corta, usa solo los productos y los cheques más altos: { $rounds } de cada tipo por jugador.
  } Cada subasta la abre el siguiente jugador, en el sentido del reloj. Anota lo que pagas por cada producto y por cuánto lo vendes.
deals-paper-bid = Nuestra oferta (A$)
deals-paper-sell = Vendemos el producto n.º
deals-paper-auction = Subasta
deals-paper-sale = Venta
deals-paper-challenge = Desafío
