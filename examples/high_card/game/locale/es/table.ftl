# Model-translated.

refused-malformed = { $move } no es una jugada. Prueba con “stay” o “fold”.
refused-already-sealed = Ya elegiste. Espera a los demás.
high-card-rules = Mira tu carta y elige en secreto: quedarte o retirarte. La carta más alta que se queda gana 2, y cualquier otra que se queda pierde 1.
high-card-stay = Quedarme
high-card-fold = Retirarme
high-card-sealed = { $name } ya eligió.
