# Model-translated.

## Rules

deals-rules-goal = Compra barato, vende caro
deals-rules-goal-text = Empiezas con A$60 (menos en una partida corta). Primero compras productos y luego los vendes. Los productos van del 1 al 24: cuanto más alto, mejor.
deals-rules-auction = Oferta por tu puesto
deals-rules-auction-text = Cada subasta tiene un producto por persona. Todos ofertan, y no puede haber dos ofertas iguales. La más alta se lleva el mejor producto, la siguiente se lleva el siguiente, y así sucesivamente.
deals-rules-raising = Sube o pasa
deals-rules-raising-text = Cuando vuelva tu turno, supera la oferta más alta o pasa. (La mesa puede permitir cualquier subida.) Si pasas, tu oferta se mantiene. Cuando solo quede quien más ofreció, cada uno paga su oferta y toma un producto.
deals-rules-broke = Haz que tu dinero dure
deals-rules-broke-text = No recibes más dinero hasta que terminen las subastas. Si no puedes ofertar, quedas fuera y se descarta un producto.
deals-rules-sale = Vende en secreto
deals-rules-sale-text = Cada venta tiene un cheque por vendedor. Todos ponen un producto boca abajo y se voltean a la vez. El número más alto se lleva el mayor cheque, y así sucesivamente.
deals-rules-end = Quién gana
deals-rules-end-text = Cuando todo esté vendido, suma tus cheques al efectivo que te quede. Gana quien tenga más.
deals-rules-challenge = Cartas de desafío
deals-rules-challenge-text = Si están en juego, cada persona saca una antes del recuento: un ingreso, un gasto o un impuesto que paga algo que todos usan.

## The guided game

deals-tip-first-bid = ¡La oferta más alta gana el cohete! Junta unos A$10 con los billetes y toca Ofrecer.
deals-tip-watch = Cada oferta está bajo el producto que ganaría ahora. ¡Mira cómo cambian!
deals-tip-raise = Sube para ganar algo mejor, o pasa y quédate con lo que está sobre tu oferta.
deals-tip-passed = Tu oferta se mantiene. La pagarás y te llevarás el producto de arriba.
deals-tip-close-products = Los números son parecidos, y hasta el último sirve. Ofrece poco y ahorra.
deals-tip-save = Subir sirve de poco aquí. Pasa: igual te llevas un producto.
deals-tip-aim = ¡Qué premio! Toca un producto para ver qué oferta lo ganaría ahora.
deals-tip-last-auction = ¡Última subasta! Los buenos productos rinden mucho: es hora de gastar.
deals-tip-broke = Sin dinero no puedes ofertar. Las ventas empiezan tras la última subasta.
deals-tip-first-sale = El número más alto gana el mayor cheque. Elige una carta y toca Vender.
deals-tip-close-checks = Los cheques son casi iguales. Vende tu número más bajo y guarda los buenos.
deals-tip-wide-checks = ¡Cheques enormes y diminutos! Es el momento de tu número más alto.
deals-tip-last-sale = Vende tu último producto. Cheques más efectivo: gana quien tenga más.
deals-tip-sealed = Tu carta está boca abajo. Todas se voltean a la vez.

## Typed moves

deals-help-bid = Ofrece A$12 en total, como primera oferta o subida.
deals-help-pass = Deja de subir. Tu oferta se mantiene, y la pagas.
deals-help-sell = Pone el producto 17 boca abajo.
