# Model-translated.

stand-deck-price = Precios
stand-deck-weather = Tiempo
stand-field-penalty = Clientes que se van si es muy caro
stand-field-sign = Clientes que trae su cartel
stand-field-arrow = Fila que señala su flecha
stand-field-row = Fila { $number }
stand-field-sky = Cielo
stand-field-degrees = Temperatura ({ $unit })
stand-field-demand = Pagan hasta (¢)
stand-field-number = Número
stand-field-effect = Poder { $number }
stand-field-add-effect = Añadir un poder
stand-field-target = Para quién
stand-field-target-owner = Tú
stand-field-target-rivals = Cada rival
stand-field-kind = Qué cambia
stand-field-kind-customers = Clientes
stand-field-kind-cups = Vasos
stand-field-kind-demand = Lo que pagan (¢)
stand-field-kind-cents = Dinero del día (¢)
stand-field-kind-scale_customers = Clientes que quedan (%)
stand-field-kind-waive_penalty = Nadie se va por el precio
stand-field-amount = Cuánto
stand-field-when = Con qué tiempo
stand-new-dollar = Sorpresa
stand-does = { $who }: { $kind ->
    [cups] vasos { $change }
    [demand] lo que pagan { $money }
    [cents] { $money }
    [scale_customers] clientes × { $amount }%
    [waive_penalty] nadie se va por el precio
   *[customers] clientes { $change }
  }
stand-picture-recipe = Receta de la Abuela
stand-picture-lemon = Limón Gigante
stand-picture-wheel = Rueda de la Fortuna
stand-picture-clown = Payaso Simpático
stand-picture-puppy = Perrito Peludo
stand-picture-goat = Cabra Traviesa
stand-picture-tent = Carpa de Circo
stand-picture-bee = Abejas Curiosas
stand-picture-hat = Truco de Magia
stand-picture-drum = Banda de Música
stand-picture-popcorn = Palomitas Saladas
stand-picture-barrow = Carretilla de Limones
stand-picture-power = El de su poder
