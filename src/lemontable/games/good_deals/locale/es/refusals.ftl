# Model-translated.

refused-malformed = { $move } no es una jugada. Prueba «bid 12», «pass» o «sell 17».
refused-still-buying = Las ventas empiezan después de la última subasta.
refused-buying-over = Las subastas terminaron. Ahora toca vender.
refused-already-sealed = Ya elegiste qué vender. Espera a los demás.
refused-not-your-product = No tienes el producto { $product } para vender.
refused-out-of-round = Estás fuera de esta ronda. Espera a que termine.
refused-not-your-turn = Todavía no es tu turno.
refused-first-bid-needed = Todos hacen una primera oferta de al menos A$1. Después puedes pasar.
refused-not-enough-cash = Tienes A${ $cash }, así que no puedes ofrecer A${ $amount }.
refused-bid-too-low = La nueva oferta debe superar A${ $least }, así que A${ $amount } es poco.
refused-bid-taken = Alguien ya ofreció A${ $amount }. Elige otra cantidad.
