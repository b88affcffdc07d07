# Model-translated.

high-card-name = Carta Alta
high-card-blurb = A sua é a maior?
