# Model-translated.

coach-start = Inicio
ledger-start = Al empezar
coach-close = Fue una buena elección. El entrenador apenas lo haría mejor.
coach-praise-near = Eso estuvo cerca de la mejor elección.
coach-praise-hint = Pediste una pista. Es una buena forma de aprender.
coach-praise-practice = { $count ->
    [0] La partida terminó antes de que pudieras elegir.
    [1] Hiciste tu primera elección. Así se aprende.
   *[other] Hiciste { $count } elecciones. Con cada una aprendes algo.
  }
coach-tip-none = El entrenador no encontró nada que corregir. ¡Bien jugado!
coach-tip-play = Juega un poco más para recibir un consejo.

verdict-forced = Única jugada
verdict-best = Gran elección
verdict-fine = Buena elección
verdict-slip = Pequeño desliz
verdict-mistake = Para aprender

idea-waste = Desperdicio
idea-overpaying = Pagar de más
idea-bargain = Ver una buena oferta
idea-cash = Quedarse sin dinero
idea-timing = Elegir el momento
lesson-waste = Paga solo por lo que puedes aprovechar.
lesson-overpaying = El dinero que guardas sirve para otra cosa.
lesson-bargain = Gasta cuando vas a recibir más a cambio.
lesson-cash = Guarda algo de dinero para la próxima oportunidad.
lesson-timing = Usa tus mejores cartas cuando más ayudan.

review-title = Análisis
review-open = Analizar mi partida
review-working = El entrenador está mirando la partida…
review-seat = Partida de quién
review-back = Volver
review-stopped = Esta partida terminó antes de tiempo.
review-headline = { $name } terminó con { $score }
review-praise = ¡Bien hecho!
review-effort = ¡Ánimo!
review-tip = Un consejo
review-flawless = ¡Excelente!
review-you = Tú
review-try = Prueba
review-grown-ups = Para adultos
review-luck-good = Las cartas ayudaron.
review-luck-bad = Las cartas no ayudaron, y eso no es culpa de nadie.
review-luck-even = La suerte influyó poco.
review-play-mixed = Buenas elecciones: { $good } de { $all }.
review-terms = De dónde salió la puntuación
review-average-table = Un jugador promedio en este asiento
review-average-coach = El entrenador, con suerte normal
review-luck = Suerte
review-choices = Elecciones
review-choices-table = Elecciones, frente a la mesa
review-choices-coach = Elecciones, frente al entrenador
review-score = Puntuación
review-parts-table = Los errores que cometió toda la mesa se cancelan.
review-parts-alone = Sin nadie más en la mesa, la medida es el entrenador, y las mejores elecciones dan 0.
review-parts-shared = Las jugadas de otros en este asiento cuentan en la primera parte, y no como elecciones.
review-parts-wasted = Las ganancias que luego se desperdiciaron no cuentan, porque ninguna puntuación puede ser menor que la primera parte.
review-parts-stopped = El reparto es aproximado, porque la suerte y las elecciones también afectan a las rondas que no se jugaron.
review-money = Dinero a lo largo de la partida
review-balance = Suerte y elecciones
review-player = Jugador
review-when = Cuándo
review-highlights = Las elecciones que más pesaron
review-all = Todas las elecciones
review-played = Jugada
review-better = Mejor
review-cost = En promedio, esto costó { $amount }.
review-cost-about = En promedio, esto costó cerca de { $amount }, con un margen de { $margin }.
review-idea = { $idea }:
review-idea-kept = Recuerda:
review-by-bot = Hecha por un bot
review-by-timer = Se acabó el tiempo
review-by-teacher = El docente hizo avanzar la mesa
review-by-earlier = Hecha por { $name }
review-by-hint = Con pista
review-moves-all-bot = Un bot hizo todas las jugadas de este asiento.
review-moves-bot = Jugadas hechas por un bot: { $count }.
review-moves-timer = Jugadas hechas al acabarse el tiempo: { $count }.
review-moves-teacher = Jugadas hechas cuando el docente hizo avanzar la mesa: { $count }.
review-moves-earlier = Jugadas de { $name }, que ocupó antes este asiento: { $count }.
stood-in-for =
    { $count ->
        [one] Un bot hizo 1 jugada por { $name }.
       *[other] Un bot hizo { $count } jugadas por { $name }.
    }
review-position = La mesa en ese momento
review-see = Ver la mesa
review-retry = Intentar de nuevo
review-retry-another = Probar otra jugada
review-retry-go-on = Seguir desde aquí
review-retry-won = ¡Lo lograste!
review-retry-not-yet = Todavía no
review-retry-done = Volver al análisis
review-method = Cómo trabaja el entrenador
review-fair = Cada elección se juzga por lo que el jugador sabía entonces, y no por cómo salió.
chart-numbers = Los números

hint = Pista
hints = Pistas para todos
hint-thinking = El entrenador está pensando…
hint-play = Hacerlo
hints-used = Pistas: { $count }
refused-hints-off = El anfitrión no activó las pistas en esta mesa.
refused-no-move-now = No tienes ninguna jugada que hacer ahora.
