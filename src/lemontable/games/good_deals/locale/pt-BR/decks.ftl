# Model-translated.

deals-deck-product = Produtos
deals-field-kind = Como se calcula
deals-field-kind-fixed = Um valor fixo
deals-field-kind-per_product = Por produto vendido
deals-field-kind-percent_of_sales = Porcentagem das vendas
deals-field-kind-percent_of_profit = Porcentagem do lucro
deals-field-amount = Valor (com sinal de menos, o jogador paga)
deals-field-tax = É um imposto
deals-new-challenge = Surpresa
deals-does = { $way ->
    [pay] Pague
   *[earn] Ganhe
  } { $kind ->
    [per_product] A${ $amount } por produto vendido.
    [percent_of_sales] { $amount }% das suas vendas.
    [percent_of_profit] { $amount }% do seu lucro.
   *[fixed] A${ $amount }.
  }
deals-picture-pencil = Lápis
deals-picture-lollipop = Pirulito
deals-picture-ice-cream = Sorvete
deals-picture-book = Livro de histórias
deals-picture-kite = Pipa
deals-picture-cap = Boné
deals-picture-football = Bola de futebol
deals-picture-teddy = Urso de pelúcia
deals-picture-backpack = Mochila
deals-picture-sneakers = Tênis
deals-picture-skateboard = Skate
deals-picture-watch = Relógio
deals-picture-guitar = Violão
deals-picture-bicycle = Bicicleta
deals-picture-television = Televisão
deals-picture-laptop = Notebook
deals-picture-piano = Piano
deals-picture-motorbike = Moto
deals-picture-car = Carro
deals-picture-sailboat = Veleiro
deals-picture-house = Casa
deals-picture-helicopter = Helicóptero
deals-picture-airplane = Avião
deals-picture-rocket = Foguete
deals-picture-parcel = Pacote
deals-picture-town-hall = Prefeitura
deals-picture-receipt = Recibo
deals-picture-piggy-bank = Cofrinho
