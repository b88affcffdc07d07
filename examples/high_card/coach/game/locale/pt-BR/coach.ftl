# Model-translated.

high-card-why-stay = Seu { $card } ganha o bastante para continuar.
high-card-why-fold = Seu { $card } perde demais para continuar.
