deals-deck-product = Products
deals-field-kind = How it is worked out
deals-field-kind-fixed = A sum of money
deals-field-kind-per_product = For each product sold
deals-field-kind-percent_of_sales = Percent of sales
deals-field-kind-percent_of_profit = Percent of profit
deals-field-amount = Amount (with a minus, the player pays)
deals-field-tax = It is a tax
deals-new-challenge = Surprise
deals-does = { $way ->
    [pay] Pay
   *[earn] Earn
  } { $kind ->
    [per_product] A${ $amount } for each product you sold.
    [percent_of_sales] { $amount }% of your sales.
    [percent_of_profit] { $amount }% of your profit.
   *[fixed] A${ $amount }.
  }
deals-picture-pencil = Pencil
deals-picture-lollipop = Lollipop
deals-picture-ice-cream = Ice cream
deals-picture-book = Storybook
deals-picture-kite = Kite
deals-picture-cap = Cap
deals-picture-football = Football
deals-picture-teddy = Teddy bear
deals-picture-backpack = Backpack
deals-picture-sneakers = Sneakers
deals-picture-skateboard = Skateboard
deals-picture-watch = Watch
deals-picture-guitar = Guitar
deals-picture-bicycle = Bicycle
deals-picture-television = Television
deals-picture-laptop = Laptop
deals-picture-piano = Piano
deals-picture-motorbike = Motorbike
deals-picture-car = Car
deals-picture-sailboat = Sailboat
deals-picture-house = House
deals-picture-helicopter = Helicopter
deals-picture-airplane = Airplane
deals-picture-rocket = Rocket
deals-picture-parcel = Parcel
deals-picture-town-hall = Town hall
deals-picture-receipt = Receipt
deals-picture-piggy-bank = Piggy bank
