# Model-translated.

face-says-won = ¡Qué divertido! ¿Jugamos otra vez?
face-says-lost = ¡Bien jugado! Me ganaste.
face-says-shared = ¡Hacemos buena pareja!
