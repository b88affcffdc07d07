# Model-translated.

puzzle-ask-buying = É a sua vez. Qual é a melhor jogada?
puzzle-ask-selling = Qual produto é melhor vender agora?
puzzle-rival = Rival
puzzle-has = { $cash }, sem lance
puzzle-has-bid = { $cash }, lance de { $bid }
puzzle-has-passed = { $cash }, passou com { $bid }
