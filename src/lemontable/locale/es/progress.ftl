# Model-translated.

adventures = Aventuras
child-who = ¿Quién juega?
child-change = Nombre y dibujo
child-add = Añadir jugador
child-picture = Dibujo
child-animal = { $animal ->
   *[cat] Gato
    [dog] Perro
    [frog] Rana
    [rabbit] Conejo
    [panda] Panda
    [pig] Cerdo
    [owl] Búho
    [fox] Zorro
    [penguin] Pingüino
    [lion] León
    [monkey] Mono
    [whale] Ballena
  }
child-remove = Quitar este jugador
child-remove-sure = Esto borra para siempre de este dispositivo las partidas y el progreso de { $name }.
child-save = Guardar en un archivo
child-saved = Guardado como { $file }. Ábrelo en Mis partidas.
child-opened = Jugadores: { $names }.
child-kept-here = Todo esto se guarda solo en este navegador. Un archivo lo lleva a otro.
refused-child-name-taken = Alguien en este dispositivo ya tiene ese nombre.

best-scores = Tus récords
best-scores-none = Termina una partida para tener uno.
best-times = Tus victorias más rápidas
best-times-none = Gana una carrera para tener una.
best-players = { $players ->
    [1] 1 jugador
   *[other] { $players } jugadores
  }
best-off = no
best-count = Jugadas: { $played }. Ganadas: { $won }.

ladder-heading = Escaleras y récords
ladder-intro = Gana a uno para conocer al siguiente.
ladder-top = ¡Les ganaste a todos!
ladder-next = Sigue: { $name }
ladder-play = Jugar contra { $name }
ladder-beaten = ¡Ganaste!
step-later = Todavía no
rival-random = Fresita
rival-random-says = «Yo solo adivino. ¡Yupi!»
rival-easy = Brote
rival-easy-says = «Todavía estoy aprendiendo. ¿Y tú?»
rival-medium = Capitán Limón
rival-medium-says = «¡Practico todos los días!»
rival-clever = Clementina
rival-clever-says = «A veces tengo una gran idea.»
rival-tricky = Maga Pera
rival-tricky-says = «Mira bien. ¡Tengo trucos!»
rival-hard = Gran Arándano
rival-hard-says = «Casi nunca me equivoco.»
rival-expert = Doctora Ciruela
rival-expert-says = «Cuento todas las cartas. ¡Suerte!»

season-week-of = Semana { $week } de { $weeks }
season-over = ¡Jugaste todas las semanas!
season-goal = Meta: { $amount }

earned-best = Nuevo récord de { $name }: { $best }
earned-beat = ¡Le ganaste a { $name }!
earned-practice = Esa fue de práctica. Para avanzar, juega tú una partida entera con cartas nuevas.

puzzle-heading = Acertijos
puzzle-daily = Acertijo de hoy
puzzle-daily-done = ¡Hecho! Mañana hay otro.
puzzle-mine = De tus partidas
puzzle-mine-none = Ahora no hay ninguno.
puzzle-count = { $count ->
    [1] 1 acertijo
   *[other] { $count } acertijos
  }
puzzle-level = Nivel
puzzle-level-of = Nivel { $level } de { $levels }
puzzle-level-up = ¡Llegaste al nivel { $level }!
puzzle-solved = Resueltos: { $count }
puzzle-right = ¡Sí!
puzzle-wrong = Prueba otra.
puzzle-other = Si eligieras esto:
puzzle-next = Siguiente acertijo
puzzle-more = Más para hacer
refused-no-puzzle = El entrenador no encontró aquí un acertijo claro.
