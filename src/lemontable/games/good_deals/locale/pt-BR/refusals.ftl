# Model-translated.

refused-malformed = { $move } não é uma jogada. Tente “bid 12”, “pass” ou “sell 17”.
refused-still-buying = As vendas começam depois do último leilão.
refused-buying-over = Os leilões acabaram. Agora é hora de vender.
refused-already-sealed = Você já escolheu o que vender. Espere os outros.
refused-not-your-product = Você não tem o produto { $product } para vender.
refused-out-of-round = Você está fora desta rodada. Espere ela acabar.
refused-not-your-turn = Ainda não é a sua vez.
refused-first-bid-needed = Todos dão um primeiro lance de pelo menos A$1. Depois você pode passar.
refused-not-enough-cash = Você tem A${ $cash }, então não pode oferecer A${ $amount }.
refused-bid-too-low = O novo lance deve passar de A${ $least }, então A${ $amount } é pouco.
refused-bid-taken = Alguém já ofereceu A${ $amount }. Escolha outro valor.
