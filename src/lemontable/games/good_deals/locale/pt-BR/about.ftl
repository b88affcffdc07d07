# Model-translated.

good-deals-name = Bons Negócios
good-deals-blurb = Compre no leilão e depois venda em segredo.
good-deals-option-challenge = Cartas de desafio no final
good-deals-option-raise_rule = Um aumento deve superar
good-deals-option-raise_rule-top = o maior lance
good-deals-option-raise_rule-any = só o seu lance
good-deals-option-rounds = Leilões, para um jogo curto (regra da casa)
good-deals-option-rounds-all = Todos
good-deals-option-start_cash = A$ no começo (regra da casa)
good-deals-round-products = Leilão { $round }
good-deals-round-checks = Venda { $round }
good-deals-round-challenges = Desafio
