# Model-translated.

deals-deck-product = Productos
deals-field-kind = Cómo se calcula
deals-field-kind-fixed = Una cantidad fija
deals-field-kind-per_product = Por producto vendido
deals-field-kind-percent_of_sales = Porcentaje de las ventas
deals-field-kind-percent_of_profit = Porcentaje de la ganancia
deals-field-amount = Cantidad (con signo menos, el jugador paga)
deals-field-tax = Es un impuesto
deals-new-challenge = Sorpresa
deals-does = { $way ->
    [pay] Paga
   *[earn] Gana
  } { $kind ->
    [per_product] A${ $amount } por cada producto vendido.
    [percent_of_sales] el { $amount }% de tus ventas.
    [percent_of_profit] el { $amount }% de tu ganancia.
   *[fixed] A${ $amount }.
  }
deals-picture-pencil = Lápiz
deals-picture-lollipop = Paleta
deals-picture-ice-cream = Helado
deals-picture-book = Libro de cuentos
deals-picture-kite = Cometa
deals-picture-cap = Gorra
deals-picture-football = Balón de fútbol
deals-picture-teddy = Oso de peluche
deals-picture-backpack = Mochila
deals-picture-sneakers = Zapatillas
deals-picture-skateboard = Patineta
deals-picture-watch = Reloj
deals-picture-guitar = Guitarra
deals-picture-bicycle = Bicicleta
deals-picture-television = Televisor
deals-picture-laptop = Portátil
deals-picture-piano = Piano
deals-picture-motorbike = Moto
deals-picture-car = Auto
deals-picture-sailboat = Velero
deals-picture-house = Casa
deals-picture-helicopter = Helicóptero
deals-picture-airplane = Avión
deals-picture-rocket = Cohete
deals-picture-parcel = Paquete
deals-picture-town-hall = Ayuntamiento
deals-picture-receipt = Recibo
deals-picture-piggy-bank = Alcancía
