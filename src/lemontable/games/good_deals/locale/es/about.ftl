# Model-translated.

good-deals-name = Buenos Negocios
good-deals-blurb = Compra en la subasta y luego vende en secreto.
good-deals-option-challenge = Cartas de desafío al final
good-deals-option-raise_rule = Una subida debe superar
good-deals-option-raise_rule-top = la oferta más alta
good-deals-option-raise_rule-any = solo tu oferta
good-deals-option-rounds = Subastas, para una partida corta (regla de la casa)
good-deals-option-rounds-all = Todas
good-deals-option-start_cash = A$ al empezar (regla de la casa)
good-deals-round-products = Subasta { $round }
good-deals-round-checks = Venta { $round }
good-deals-round-challenges = Desafío
