lemonade-stand-name = Lemonade Stand
lemonade-stand-blurb = Read the forecast, make your cups, set your price.
lemonade-stand-option-start_cents = Starting cents
lemonade-stand-option-days = Days
lemonade-stand-option-dollar_effects = Dollar cards have powers
lemonade-stand-round-weather = Day { $round }
