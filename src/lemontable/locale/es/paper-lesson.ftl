# Model-translated.

lesson-way-paper = En papel
paper-lesson-print = Imprime un juego por mesa
paper-lesson-print-text = Trae las cartas, el dinero, las tablas de apuntes y las reglas. Recórtalo una vez y sirve para todas las lecciones.
paper-lesson-print-rules = De este juego solo se imprimen las reglas, que dicen qué baraja necesita cada mesa.
paper-lesson-attendance = Marca quién vino
paper-lesson-marks = Pon las notas
paper-lesson-collect = Recoge las tablas de apuntes.
paper-lesson-marks-text = En el registro de notas, escribe la nota en papel de cada alumno.
refused-paper-lesson = Esta lección se juega con cartas impresas, así que no hace falta ningún dispositivo.
