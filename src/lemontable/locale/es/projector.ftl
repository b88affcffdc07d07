# Model-translated.

lesson-way = Cómo juegan los alumnos
lesson-way-devices = En sus dispositivos
lesson-way-projector = Solo proyector
projector-teams = Equipos
projector-team = Equipo
projector-team-name = Equipo { $number }
projector-name-of = Nombre del equipo { $number }
projector-register = ¿Quién está? { $count } de { $all }
projector-everyone = Están todos
projector-no-list = Esta clase no tiene lista, así que los equipos juegan con su propio nombre. Añade alumnos para que cada uno reciba el resultado de su equipo.
projector-shuffle = Mezclar los equipos
projector-move = Pasar a { $name } a
projector-print-slips = Imprimir las papeletas
projector-print-keys = Imprimir las claves secretas
projector-print = Imprimir
projector-keys-text = La pantalla muestra las cartas secretas de un equipo solo como letras. La clave impresa de cada equipo dice qué carta es cada una. Imprímelas con el proyector apagado, porque se ven en la vista previa. Sirven para todas las lecciones de esta clase con estas cartas.
projector-keys-needed = Con cartas secretas, cada equipo necesita su clave impresa.
projector-key-title = Clave secreta del equipo { $number }
projector-key-text = Las letras junto a tu equipo en la pantalla son tus cartas. Para jugar una, escribe su letra en la papeleta. ¡No enseñes esta hoja a nadie!
projector-slips-up = ¡Lápices abajo, papeletas arriba!
projector-keys = Intro pasa a la casilla siguiente.
projector-back = Volver
projector-clear = Borrar
projector-next-team = Siguiente equipo
projector-undo = Deshacer
projector-last-result = Último resultado
projector-box-needed = { $box }: escribe un número.
projector-end-text = La partida termina con los resultados hasta ahora, sin la ronda inacabada, y se abre la puesta en común.
projector-members = Alumnos: { $names }
refused-slip-no-such-card = Este equipo no tiene la carta { $card } para jugar.
refused-slip-unreadable = Eso no se puede anotar como papeleta.
refused-slip-not-awaited = Ese equipo no tiene jugada ahora.
refused-slip-too-many = La ronda terminó antes de esa anotación.
refused-slips-missing = Falta anotar la jugada de algún equipo.
refused-no-slips = Este juego es demasiado rápido para papeletas. Juégalo en dispositivos o en papel.
refused-no-such-team = Ese equipo no existe.
refused-projector-lesson = Esta lección se juega en la pantalla grande, sin dispositivos.
refused-not-projector-lesson = Esta lección no se juega solo con el proyector.
export-team = Equipo
export-a-team = equipo
debrief-pupil-teams = Un equipo
debrief-won-teams = Ganó
debrief-one-pupil-teams = Un equipo
debrief-progress-by-pupil-teams = Buenas decisiones de cada equipo: sobre la línea es mejor
debrief-print-teams = Imprimir una página por equipo
story-pupils-teams =
    { $count ->
        [one] { $count } equipo
       *[other] { $count } equipos
    }
