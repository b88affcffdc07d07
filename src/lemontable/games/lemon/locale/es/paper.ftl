# Model-translated.

race-paper-set-up = { $game ->
    [limonada] Usa una baraja de 108 cartas de cuatro colores, con comodines.
   *[lemon] Usa una baraja común de 52 cartas, sin comodines.
  } { $sets ->
    [0] Barájala.
   *[other] En esta partida corta, deja solo { $sets } grupos de cuatro iguales, y barájalos.
  } Reparte a cada jugador { $piles } montones de cuatro cartas boca abajo, y pon las otras { $middle } boca arriba en el centro. Nadie mira hasta contar juntos hasta tres.
race-paper-call = Pon boca arriba cada montón terminado. Cuando tengas todos, grita antes que nadie «{ $call }»
