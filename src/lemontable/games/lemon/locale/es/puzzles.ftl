# Model-translated.

puzzle-ask = ¿Qué jugada termina antes tu montón?
puzzle-middle = Centro
puzzle-hand = Tu mano
puzzle-why-take-1 = Así tienes cuatro iguales.
puzzle-why-take-2 = Así tienes tres. ¡La cuarta también está en el centro!
puzzle-why-drop-1 = Ahora cabe la carta que necesitas.
puzzle-why-drop-2 = Las otras dos cartas de tu pareja están en el centro.
puzzle-why-not-take = Otra carta del centro ayuda más.
puzzle-why-not-drop = Necesitas esa carta. Mira el centro.
puzzle-why-not-here = ¡Espera! La carta que falta está en el centro.
