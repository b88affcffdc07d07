# Model-translated.
gradebook-title = Registro de notas
gradebook-private = Esta página muestra las notas de todos. No la dejes en el proyector.
gradebook-show = Mostrar
gradebook-unit = Toda la unidad
gradebook-scale = Escala
gradebook-scale-ten = 0 a 10
gradebook-scale-percent = Porcentaje
gradebook-how-unit = Escribe sobre la nota sugerida para cambiarla. Para anotar notas en papel, muestra una lección.
gradebook-how-lesson = Escribe la nota, o los aciertos y el total, como 3/4. Intro pasa al siguiente alumno.
gradebook-no-sums = Las habilidades aparecen aquí después de una partida con Hacer las cuentas o preguntas de cierre.
gradebook-no-pupils = Esta clase aún no tiene alumnos.
gradebook-studying =
    { $count ->
        [one] El entrenador sigue mirando las decisiones de una mesa.
       *[other] El entrenador sigue mirando las decisiones de { $count } mesas.
    }
gradebook-method = Cómo se sugieren las notas
gradebook-method-text = La nota de una lección es la parte de las cuentas y preguntas de cierre que el alumno acertó a la primera, si intentó al menos tres. Si también hay nota en papel, es el promedio de las dos. La nota de la unidad es el promedio de las lecciones que tienen nota, así que una falta nunca vale cero. La puntuación, la suerte y las decisiones nunca cuentan. Los códigos de las habilidades los asignó un modelo de IA: compáralos con tu planificación.
gradebook-name = Nombre
gradebook-mark = Nota
gradebook-suggested = Sugerida
gradebook-paper = Nota en papel
gradebook-absences = Faltas
gradebook-attendance = Asistencia
gradebook-present = Presente
gradebook-absent = Ausente
gradebook-right = aciertos
gradebook-tried = intentadas
gradebook-good-decisions = Buenas decisiones
gradebook-decisions = Decisiones
gradebook-not-marked = fuera de la nota
gradebook-tally = { $right } de { $of }
gradebook-not-a-mark = Escribe un número de 0 a { $top }.
gradebook-download = Registro de notas (CSV)
gradebook-print = Imprimir un informe por alumno
gradebook-print-one = Imprimir este informe
gradebook-skills = Habilidades
gradebook-first-try = Aciertos a la primera
gradebook-no-mark = Aún sin nota
gradebook-unit-mark = Nota: { $mark } de { $top }
gradebook-absence-count =
    { $count ->
        [0] Ninguna falta
        [one] Una falta
       *[other] { $count } faltas
    }
gradebook-report-note = Las notas son por las cuentas. Ganar, la suerte y las decisiones en los juegos no cuentan.
gradebook-comment = Observaciones
gradebook-signature = Firma
refused-no-unit-paper = La nota en papel pertenece a una lección.
