# Model-translated.

terminal-welcome = Escribe una jugada, o «help» para ver la ayuda.
terminal-moves = Jugadas en la terminal
terminal-help-help = Muestra esta lista.
terminal-help-moves = Enumera todas las jugadas posibles ahora.
terminal-help-rules = Explica el juego.
terminal-help-stop = Termina la partida con el marcador actual.
terminal-help-quit = Sale y guarda el registro.
terminal-saved = El registro está en { $file }
terminal-unfinished = El registro acaba aquí, antes del final de la partida.
