# Model-translated.

high-card-name = Carta Alta
high-card-blurb = ¿La tuya es la más alta?
