# Model-translated.

puzzle-ask-today = Qual plano deve render mais?
puzzle-ask-week = O que é melhor para a sua semana?
puzzle-cash = Você tem { $cash }.
puzzle-laid = Jogadas hoje
puzzle-held = Na sua mão
