# Model-translated.

refused-malformed = { $move } não é uma jogada. Tente “stay” ou “fold”.
refused-already-sealed = Você já escolheu. Espere os outros.
high-card-rules = Olhe a sua carta e escolha em segredo: ficar ou sair. A maior carta que ficar ganha 2, e qualquer outra que ficar perde 1.
high-card-stay = Ficar
high-card-fold = Sair
high-card-sealed = { $name } já escolheu.
