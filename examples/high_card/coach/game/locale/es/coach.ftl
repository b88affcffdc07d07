# Model-translated.

high-card-why-stay = Tu { $card } gana lo bastante para seguir.
high-card-why-fold = Tu { $card } pierde demasiado para seguir.
