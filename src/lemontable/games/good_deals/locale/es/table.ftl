# Model-translated.

deals-money = A${ $amount }
deals-money-gained = +A${ $amount }
deals-money-lost = −A${ $amount }
deals-product = { $name } ({ $number })
deals-check = Cheque
deals-checks = Cheques

## Whose move it is

deals-round-buying = Subasta { $round } de { $rounds }
deals-round-selling = Venta { $round } de { $rounds }
deals-ask-open = Haz una oferta, { $name }
deals-ask-raise = Sube o pasa, { $name }
deals-ask-sell = Vende un producto, { $name }
deals-turn-of = Turno de { $name }
deals-choosing = Eligiendo en secreto…
deals-you-broke = No te queda dinero
deals-you-sat-out = Esta vez quedas fuera
deals-you-sealed = Esperando a los demás
deals-you-sold-out = No tienes nada que vender
deals-state-passed = pasó
deals-state-broke = sin dinero
deals-state-sat-out = fuera
deals-state-sealed = hecho
deals-state-sold-out = agotó
deals-holds =
    { $count ->
        [0] Ningún producto
       *[other] Productos:
    }

## The auction

deals-on-sale = Productos y ofertas
deals-auction-caption = A mayor oferta, mejor producto. Todos pagan.
deals-no-bid = sin oferta
deals-aim-at = Intentar ganar
deals-your-bid = Tu oferta
deals-you-have = Tienes A${ $amount }
deals-would-win = Ahora A${ $amount } gana: { $product }
deals-less = Bajar la cantidad
deals-add = Sumar A${ $amount }
deals-bid = Ofrecer A${ $amount }
deals-bid-nothing = Ofrecer
deals-pass = Pasar
deals-discarded-unseen =
    { $count ->
        [one] 1 persona no tiene dinero, así que se descarta 1 producto sin verlo.
       *[other] { $count } personas no tienen dinero, así que se descartan { $count } productos sin verlos.
    }
deals-auction-over = Subasta { $round }: quién compró qué

## The sale

deals-sale-caption = El número más alto gana el mayor cheque.
deals-rank = { $rank }.º
deals-your-products = Tus productos
deals-pick = Elige una carta
deals-sell = Vender: { $product }
deals-selling = Boca abajo: { $product }
deals-sale-over = Venta { $round }: ¡cartas arriba!
deals-paid = Pagó A${ $amount }
deals-loss = Pérdida

## The challenge

deals-challenge = Cartas de desafío
deals-kind-tax = Impuesto
deals-kind-expense = Gasto
deals-kind-earning = Ingreso
deals-sum-per_product = { $count } × A${ $rate }
deals-sum-percent_of_sales = { $rate }% de { $sales }
deals-sum-percent_of_profit = { $rate }% de { $profit }

## The table of notes

deals-notes = Tabla de apuntes
deals-notes-open = Tabla
deals-notes-product = Producto
deals-notes-paid = Costo
deals-notes-sold = Venta
deals-notes-profit = Ganancia
deals-notes-total = Total
deals-notes-cash = Efectivo
deals-notes-unsold = Sin vender
deals-notes-score = En total
deals-ending-unsold = Cada producto sin vender vale 5 veces su número.
deals-ending-challenge = Las cartas de desafío cambiaron quién ganó.

## What happened

deals-event-products-shown = Subasta { $round }: { $products }.
deals-event-bid-made = { $name } ofrece A${ $amount }.
deals-event-passed = { $name } pasa.
deals-event-outbid = { $name } no tiene con qué subir y pasa.
deals-event-sat-out = { $name } no tiene con qué ofertar y queda fuera. Se descarta: { $product }.
deals-event-products-bought = { $name } compra { $product } por A${ $amount }.
deals-event-checks-shown = Venta { $round }: cheques de { $checks }.
deals-event-sale-sealed = { $name } pone una carta boca abajo.
deals-event-products-sold = { $name } vende { $product } por A${ $amount }.
deals-event-challenge-drawn = { $name } saca «{ $title }». { $text } Resultado: { $result }.
