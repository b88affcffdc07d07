# Model-translated.

debrief-title = Puesta en común
debrief-working = Preparando la puesta en común…
debrief-working-count = Mesas analizadas: { $done } de { $total }
debrief-earlier-games = Partidas anteriores que faltan por añadir al progreso de la clase: { $count }
debrief-retry = Intentar de nuevo
debrief-hide-names = Ocultar nombres
debrief-show-names = Mostrar nombres
debrief-pupil = Alumno { $number }
debrief-which-game = Partida
debrief-game = Partida { $number }
debrief-the-class = La clase
debrief-the-expert = Bot experto
refused-debrief-none = Este juego no tiene puesta en común, pero sus resultados se pueden descargar.
refused-debrief-failed = El entrenador no pudo analizar una de las mesas. Las partidas están a salvo: inténtalo de nuevo o descárgalas.

debrief-results = Resultados
debrief-results-headline = ¿Cómo nos fue frente al bot experto, con las mismas cartas?
debrief-results-race = ¿Hasta dónde llegó cada uno?
debrief-average = promedio de la clase
debrief-best = lo mejor de la clase
debrief-expert-average = el bot experto, en sus lugares
debrief-matched = de { $all } al nivel del experto o por encima
debrief-expert-key = El bot experto en ese lugar, con las mismas cartas
debrief-won = Ganó en su mesa
debrief-stood-in = Un bot hizo algunas jugadas
debrief-unranked = Sin puesto, porque llegaron tarde o un bot hizo todas sus jugadas: { $names }
debrief-stopped = Terminó antes de tiempo: este es el marcador hasta entonces.
debrief-different-deals = Las mesas tuvieron cartas distintas.

debrief-luck = Suerte o decisión
debrief-luck-choices = Nuestras decisiones nos separaron más que la suerte
debrief-luck-luck = La suerte nos separó más que nuestras decisiones
debrief-luck-both = La suerte y las decisiones pesaron más o menos igual
debrief-luck-chart = Más a la derecha, más suerte. Más arriba, mejores decisiones.
debrief-luck-axis = Lo que dio o quitó la suerte
debrief-choices-axis = Lo que costaron las decisiones
debrief-one-pupil = Un alumno
debrief-luck-average = por suerte, en promedio
debrief-choices-average = por decisiones, en promedio
debrief-luck-gap = entre quien tuvo más y menos suerte
debrief-choices-gap = entre quien decidió mejor y peor

debrief-mistake = Error común
debrief-mistake-headline = Nuestro error más común: { $idea }
debrief-mistake-none = El entrenador no encontró errores en las decisiones de los alumnos
debrief-mistake-count = { $count ->
    [one] vez que ocurrió
   *[other] veces que ocurrió
  }
debrief-mistake-pupils = de { $all } con este error al menos una vez
debrief-mistake-cost = es más o menos lo que le costó a la clase
debrief-mistake-example = Le pasó a uno de nosotros
debrief-mistake-all = Cuántas veces ocurrió cada error

fault-waste = Desperdiciar lo que pagamos
fault-overpaying = Pagar de más
fault-bargain = Dejar pasar una buena oferta
fault-cash = Quedarse sin dinero
fault-timing = Elegir mal el momento

debrief-progress = Progreso
debrief-progress-better = Nuestras decisiones mejoraron
debrief-progress-worse = Esta vez tomamos menos buenas decisiones
debrief-progress-same = Nuestras decisiones fueron parecidas a las de la vez anterior
debrief-progress-few = Esta partida junto a la anterior
debrief-progress-by-game = La clase, partida a partida
debrief-progress-by-pupil = Buenas decisiones de cada alumno: sobre la línea es mejor
debrief-good-choices = Buenas decisiones
debrief-improved = Mejoró
debrief-not-improved = Esta vez no
debrief-no-change = Sin cambio
debrief-good-before = de buenas decisiones en la partida anterior
debrief-good-after = de buenas decisiones en esta partida
debrief-pupils-improved = de { $all } con mejoría

debrief-questions = Debate
debrief-question-count = Pregunta { $number } de { $all }
debrief-question-back = Pregunta anterior
debrief-question-next = Siguiente pregunta
debrief-ask-expert = Terminamos con { $money_class } en promedio. El bot experto, que tampoco veía el futuro, logró { $money_expert }. ¿En qué pudo pensar que nosotros no?
debrief-ask-level = Terminamos con { $money_class } en promedio, y el bot experto con { $money_expert }. ¿Una partida demuestra quién juega mejor? ¿Cómo podríamos averiguarlo?
debrief-ask-luck = La suerte marcó una diferencia de hasta { $money_luck } entre nosotros, y las decisiones, de hasta { $money_choices }. ¿Puede salir mal una buena decisión? ¿Cuándo te ha pasado?
debrief-ask-progress = En la partida anterior, el { $before }% de nuestras decisiones fueron buenas; en esta, el { $after }%. ¿Qué hiciste distinto? ¿Lo repetirías?

debrief-keep = Imprimir y guardar
debrief-print = Imprimir una página por alumno
debrief-print-note = Las páginas llevan los nombres. Elige «Guardar como PDF» para conservarlas en un archivo.
debrief-print-whose = Página de quién
debrief-print-everyone = Todos
debrief-download-note = Hojas de cálculo de todas las partidas que terminó esta clase, con las tareas.
debrief-download-xlsx = Todo (XLSX)
debrief-download-results = Resultados (CSV)
debrief-download-decisions = Decisiones (CSV)

debrief-page-about = { $game } · Partida { $number } · Mesa { $table }
debrief-page-score = tu resultado
debrief-page-bot-score = la puntuación del bot que jugó por ti
debrief-page-stopped = Esta partida terminó antes de tiempo. Se puntúa como estaba, sin la ronda a medias.
debrief-page-expert = el bot experto, en tu lugar
debrief-page-good = de { $all } { $all ->
    [1] decisión
   *[other] decisiones
    } { $count ->
    [1] fue buena
   *[other] fueron buenas
    }
debrief-page-taken = de { $all } { $all ->
    [1] ocasión aprovechada
   *[other] ocasiones aprovechadas
    }
debrief-page-game = Tu partida
debrief-page-moments = Momentos para repasar
debrief-page-stand-ins = Jugadas que un bot hizo por ti: { $count }. No cuentan como decisiones tuyas, y un * indica dónde fijaron un resultado.
debrief-page-next = La próxima vez voy a…

export-results = Resultados
export-decisions = Decisiones
export-game = Partida
export-table = Mesa
export-seat = Asiento
export-name = Nombre
export-player = Jugador
export-score = Puntuación
export-won = Ganó
export-stopped = Terminó antes
export-expert = Puntuación del experto
export-luck = Suerte
export-given-up = Costo de sus decisiones
export-choices = Decisiones propias
export-good = Buenas decisiones
export-by-bot = Jugadas de un bot
export-by-timer = Jugadas del reloj
export-by-teacher = Jugadas por orden del docente
export-number = Número de jugada
export-round = Ronda
export-move = Jugada
export-by = Hecha por
export-hint = Usó pista
export-seconds = Segundos desde el inicio
export-verdict = Valoración
export-best = Mejor jugada
export-cost = Costo
export-idea = Error
export-a-pupil = alumno
export-a-bot = bot
export-a-timer = reloj
export-a-teacher = docente
export-yes = sí
export-no = no
