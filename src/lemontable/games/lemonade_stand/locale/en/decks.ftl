stand-deck-price = Prices
stand-deck-weather = Weather
stand-field-penalty = Customers who leave if it is too much
stand-field-sign = Customers that its sign brings
stand-field-arrow = Row that its arrow points at
stand-field-row = Row { $number }
stand-field-sky = Sky
stand-field-degrees = Temperature ({ $unit })
stand-field-demand = Pay up to (¢)
stand-field-number = Number
stand-field-effect = Power { $number }
stand-field-add-effect = Add a power
stand-field-target = For whom
stand-field-target-owner = You
stand-field-target-rivals = Each rival
stand-field-kind = What changes
stand-field-kind-customers = Customers
stand-field-kind-cups = Cups
stand-field-kind-demand = What people pay (¢)
stand-field-kind-cents = The day’s money (¢)
stand-field-kind-scale_customers = Customers kept (%)
stand-field-kind-waive_penalty = Nobody minds the price
stand-field-amount = By how much
stand-field-when = In which weather
stand-new-dollar = Surprise
stand-does = { $who }: { $kind ->
    [cups] cups { $change }
    [demand] what people pay { $money }
    [cents] { $money }
    [scale_customers] customers × { $amount }%
    [waive_penalty] nobody leaves over the price
   *[customers] customers { $change }
  }
stand-picture-recipe = Grandma’s Recipe
stand-picture-lemon = Giant Lemon
stand-picture-wheel = Ferris Wheel
stand-picture-clown = Friendly Clown
stand-picture-puppy = Fluffy Puppy
stand-picture-goat = Runaway Goat
stand-picture-tent = Circus Tent
stand-picture-bee = Busy Bees
stand-picture-hat = Magic Trick
stand-picture-drum = Marching Band
stand-picture-popcorn = Salty Popcorn
stand-picture-barrow = Barrow of Lemons
stand-picture-power = That of its power
