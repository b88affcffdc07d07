# Model-translated.

house-rules = Reglas de la casa
seat-number = Jugador { $number }
child-title = Para los más pequeños
child-text = Sin leer: cartas de frutas y pistas habladas. Las reglas de la casa acortan el juego y frenan al rival.
child-bot = Peque contra un bot
child-grown-up = Peque contra ti, en esta pantalla
child-seat = Preparar para un peque (reglas de la casa)
child-seat-none = Nadie
child-name = Peque
grown-up-name = Adulto
face-to-face = Dos cara a cara, en esta pantalla
refused-slowed = Tienes freno. Espera { $seconds } s para cambiar otra vez.
side-of = Lado de { $name }
