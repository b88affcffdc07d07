# Model-translated.

puzzle-ask-today = ¿Qué plan debería ganar más?
puzzle-ask-week = ¿Qué es mejor para tu semana?
puzzle-cash = Tienes { $cash }.
puzzle-laid = Jugadas hoy
puzzle-held = En tu mano
