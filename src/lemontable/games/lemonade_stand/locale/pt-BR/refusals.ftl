# Model-translated.

refused-malformed = { $move } não é uma jogada. Tente “price 10 cups 10 signs 5”, “dollar 7” ou “buy”.
refused-already-sealed = Seu plano já está fechado. Espere as outras barracas.
refused-plain-dollars = Nesta partida os dólares são só dinheiro, então não há cartas de dólar para comprar ou jogar.
refused-no-such-dollar = A carta de dólar { $card } não está na sua mão.
refused-no-dollars-left = Não há mais cartas de dólar para comprar.
refused-cannot-buy = Você tem { $cash }¢. Para comprar são precisos 105¢: um dólar pela carta e uma moeda para jogar.
refused-no-such-price = Você não tem carta de preço de { $price }¢. Escolha entre { $prices }.
refused-no-such-coin = Não existe moeda de { $coin }¢. As moedas são de 5, 10 e 25.
refused-coin-count = Um plano usa uma, duas ou três moedas, e não { $count }.
refused-not-enough-cash = Você tem { $cash }¢, então não pode gastar { $cost }¢.
