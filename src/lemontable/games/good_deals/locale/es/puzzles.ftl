# Model-translated.

puzzle-ask-buying = Es tu turno. ¿Qué jugada es mejor?
puzzle-ask-selling = ¿Qué producto conviene vender ahora?
puzzle-rival = Rival
puzzle-has = { $cash }, sin oferta
puzzle-has-bid = { $cash }, oferta de { $bid }
puzzle-has-passed = { $cash }, pasó con { $bid }
