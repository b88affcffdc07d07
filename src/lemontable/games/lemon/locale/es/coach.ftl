# Model-translated.

coach-card = { $suit ->
    [H] { coach-rank } de corazones
    [D] { coach-rank } de diamantes
    [C] { coach-rank } de tréboles
    [S] { coach-rank } de picas
    [red] { coach-rank } rojo
    [yellow] { coach-rank } amarillo
    [green] { coach-rank } verde
    [blue] { coach-rank } azul
   *[none] { coach-rank }
  }
coach-rank = { $rank ->
    [J] jota
    [Q] reina
    [K] rey
    [A] as
    [skip] salto
    [reverse] giro
    [draw2] +2
    [wild] comodín
    [wild-draw4] comodín +4
   *[other] { $rank }
  }

coach-taken = Tomaste la carta { coach-card }. ¡Completó el montón { $pile }!
coach-lost = Al montón { $pile } le faltaba una carta. Alguien tomó antes la carta { coach-card }.
coach-left = Al montón { $pile } le faltaba una carta. ¡La carta { coach-card } estaba en el centro!
coach-unseen = Mira antes el montón { $pile }. Solo le faltaba la carta { coach-card }.
coach-frozen = La carta { coach-card } estaba en el centro. Estabas en el hielo, no fue tu culpa.
coach-caught = { $name } te atrapó. Di «¡Uno!» cuando te quede un solo montón.
coach-praise-swaps = { $count ->
    [0] Con cada carrera aprendes algo.
    [1] Hiciste tu primer cambio. Así se empieza un montón.
   *[other] Cambiaste { $count } cartas. Con cada cambio aprendes algo.
  }
coach-tip-match = Guarda las cartas que combinan. Cambia las demás.
coach-tip-pause = Una vez esperaste { $seconds } segundos. Si te atascas, prueba otro montón.
coach-goal-pile = Completa el montón { $pile }. Nadie más se moverá.

coach-look = Levanta el montón { $pile }.
coach-rest = Deja este montón.
coach-drop = Suelta la carta { coach-card }.
coach-take = Toma la carta { coach-card }.
coach-call = ¡Grita que ganaste!
coach-uno = Di «¡Uno!»
coach-catch = Atrapa a quien olvidó el «¡Uno!»
coach-why-look = Es el mejor montón para probar ahora.
coach-why-rest = Nada del centro ayuda a este montón.
coach-why-drop = Este montón no la necesita. Haz lugar para otra carta.
coach-why-drop-to-finish = La carta que necesitas está en el centro. ¡Hazle lugar!
coach-why-take = A tu mano le falta una carta. Esta es la que más ayuda.
coach-why-take-to-match = Combina con una carta de tu mano.
coach-why-take-to-finish = Completa este montón.
coach-why-call = Todos tus montones están completos.
coach-why-uno = Te queda un montón. ¡Dilo antes de que te atrapen!
coach-why-catch = Se congela hasta que alguien complete un montón.

review-race-own = { $name } completó { $score } de { $piles } montones
review-race-team = El equipo completó { $score } de { $piles } montones, y { $name } completó { $own } de ellos
review-race-shared = Este asiento completó { $score } de { $piles } montones, y { $name } completó { $own } de ellos
review-race-seat = Montones completos en el asiento de { $name }: { $score } de { $piles }
review-race-by = Montones que completó { $name }
review-race-by-bot = Montones que completó un bot
review-race = La carrera
review-seconds = Segundos
review-moves = Jugadas
review-at-seconds = { $time } s
review-at-moves = Jugada { $time }
review-piles = Montón por montón
review-pile = Montón
review-piles-up = Montones completos
review-swaps = Cambios
review-pauses = Pausas
review-longest = Mayor espera
review-finished = Completado
review-pause-seconds = Una pausa son 5 segundos o más sin jugar. Con las manos vacías, cuenta para el siguiente montón.
review-pause-moves = Una pausa es una espera de tres jugadas por cada jugador de la mesa.
review-openings = Cuando la carta que faltaba estaba en el centro
review-openings-all = Todos esos momentos
review-openings-none = Ninguna carta que completara un montón llegó al centro.
review-opening-taken = ¡La tomaste!
review-opening-lost = Se escapó
review-opening-left = Se quedó ahí
review-opening-frozen = En el hielo
review-caught = ¡Te atraparon!
review-lasted-seconds = Estuvo ahí { $time } s.
review-lasted-moves = Jugadas que estuvo ahí: { $time }.
