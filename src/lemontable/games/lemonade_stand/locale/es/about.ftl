# Model-translated.

lemonade-stand-name = Puesto de Limonada
lemonade-stand-blurb = Mira el pronóstico, prepara tus vasos y pon el precio.
lemonade-stand-season = Tu verano
lemonade-stand-option-start_cents = Centavos al empezar
lemonade-stand-option-days = Días
lemonade-stand-option-dollar_effects = Las cartas de dólar tienen poderes
lemonade-stand-round-weather = Día { $round }
lemonade-stand-packs = Cartas
lemonade-stand-pack-corner-stand = Puesto de la Esquina
lemonade-stand-pack-summer-fair = Feria de Verano
