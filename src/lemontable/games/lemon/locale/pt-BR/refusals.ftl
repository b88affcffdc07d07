# Model-translated.
refused-malformed = { $move } não é uma jogada. Tente “look 1”, “rest”, “call”, ou “drop” ou “take” com o nome de uma carta.
refused-piles-left =
    { $count ->
        [1] Ainda falta completar um monte.
       *[other] Ainda faltam { $count } montes para completar.
    }
refused-no-pile-held = Primeiro pegue um dos seus montes.
refused-not-in-hand = Essa carta não está na sua mão.
refused-hand-full = Sua mão está cheia. Descarte uma carta primeiro.
refused-card-gone = Essa carta não está no meio. Alguém pode ter sido mais rápido!
refused-hand-short =
    { $count ->
        [1] Pegue mais uma carta antes de largar este monte.
       *[other] Pegue mais { $count } cartas antes de largar este monte.
    }
refused-no-such-pile = Seus montes vão de 1 a { $last }.
refused-pile-finished = O monte { $pile } já está completo. Escolha outro.
refused-already-holding = Você já está com o monte { $pile }.
refused-partner-holding = Sua dupla está com o monte { $pile }. Escolha outro.
refused-frozen = Você está no gelo até outra pessoa completar um monte.
refused-no-uno-needed = Diga Uno uma vez, quando faltar exatamente um monte.
refused-cannot-catch = Você só pode pegar quem tem só um monte faltando e não disse Uno.
