# Model-translated.

season-savings = Ahorros: { $amount }
season-coming = Ahorra { $amount } más para tener { $thing }.
season-picture = Tu puesto. { $things }
season-play = Jugar la semana { $week }
season-aim = Tus monedas y tu carta de dólar valen { $start }. ¡Llega a { $goal }!
season-goal-met = Llegaste a { $amount }
season-saved = ahorraste { $amount }
season-over-note = ¡Qué verano! Repite cualquier semana para ahorrar más.
earned-goal = ¡Llegaste a la meta!
earned-not-yet = Esta vez no. El próximo intento trae otro clima.
earned-move-on = ¡Buen intento! La siguiente semana también está abierta.
earned-savings = Tus ahorros suben { $amount }.
earned-rewards = ¡Tu puesto ahora tiene { $things }!

season-reward-flowers = flores
season-reward-paint = pintura nueva
season-reward-bunting = banderines
season-reward-big-jar = un frasco grande
season-reward-balloons = globos
season-reward-lights = luces
season-reward-cat = un gato
season-reward-giant-lemon = un limón gigante

season-week-opening = La inauguración
season-week-opening-note = Vende 3 días. Gana un poco de dinero.
season-week-word = Corre la voz
season-week-word-note = Vende 4 días. ¡Prueba un cartel!
season-week-school = Empiezan las vacaciones
season-week-school-note = Vende 5 días. Mira el pronóstico.
season-week-cards = Un dólar con suerte
season-week-cards-note = Ahora tu carta de dólar tiene un poder.
season-week-neighbour = Un vecino nuevo
season-week-neighbour-note = Brote abre un puesto al lado.
season-week-shoestring = Bolsillos vacíos
season-week-shoestring-note = Empieza con solo 10¢. ¡Hazlos crecer!
season-week-park = En el parque
season-week-park-note = Vende los 7 días, junto a Brote.
season-week-captain = Llega el capitán
season-week-captain-note = Capitán Limón sabe cuándo jugar una carta.
season-week-beach = En la playa
season-week-beach-note = Empieza con 60¢. ¡Piensa en grande!
season-week-fair = La feria de verano
season-week-fair-note = Llegó la Doctora Ciruela. ¡Da lo mejor de ti!
