# Model-translated.

face-says-won = Que divertido! Vamos de novo?
face-says-lost = Mandou bem! Você me venceu.
face-says-shared = Que bela dupla nós somos!
