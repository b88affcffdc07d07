# Model-translated.

refused-malformed = { $move } no es una jugada. Prueba «price 10 cups 10 signs 5», «dollar 7» o «buy».
refused-already-sealed = Tu plan ya está cerrado. Espera a los otros puestos.
refused-plain-dollars = En esta partida los dólares son solo dinero, así que no hay cartas de dólar que comprar ni jugar.
refused-no-such-dollar = La carta de dólar { $card } no está en tu mano.
refused-no-dollars-left = No quedan cartas de dólar para comprar.
refused-cannot-buy = Tienes { $cash }¢. Para comprar necesitas 105¢: un dólar por la carta y una moneda para jugar.
refused-no-such-price = No tienes una carta de precio de { $price }¢. Elige entre { $prices }.
refused-no-such-coin = No hay moneda de { $coin }¢. Las monedas son de 5, 10 y 25.
refused-coin-count = Un plan usa una, dos o tres monedas, no { $count }.
refused-not-enough-cash = Tienes { $cash }¢, así que no puedes gastar { $cost }¢.
