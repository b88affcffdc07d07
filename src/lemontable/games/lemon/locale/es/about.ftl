# Model-translated.
lemon-name = Lemon
lemon-blurb = ¡Sin turnos! Cambia cartas rápido para juntar cuatro iguales.
lemon-option-teams = Dos equipos de dos
limonada-name = Limonada
limonada-blurb = Una carrera más grande, en cuatro colores. ¡Acuérdate de decir Uno!
lemon-option-piles = Montones por jugador, para una partida corta (regla de la casa)
lemon-option-piles-all = Todos
lemon-option-helped = Con ayuda: ve sus montones (regla de la casa)
lemon-option-slowed = Con freno: espera entre cambios (regla de la casa)
lemon-option-wait = Segundos de espera (regla de la casa)
limonada-option-piles = Montones por jugador, para una partida corta (regla de la casa)
limonada-option-piles-all = Todos
limonada-option-helped = Con ayuda: ve sus montones (regla de la casa)
limonada-option-slowed = Con freno: espera entre cambios (regla de la casa)
limonada-option-wait = Segundos de espera (regla de la casa)
