# Model-translated.
lemon-call = ¡Lemon!
limonada-call = ¡Limonada!

card-suited =
    { $face ->
        [J] jota
        [Q] reina
        [K] rey
        [A] as
       *[other] { $face }
    } de { $suit ->
        [C] tréboles
        [D] diamantes
        [H] corazones
       *[S] picas
    }
card-coloured =
    { $face ->
        [skip] salto
        [reverse] giro
        [draw2] +2
       *[other] { $face }
    } { $suit ->
        [red] rojo
        [yellow] amarillo
        [green] verde
       *[blue] azul
    }
card-wild = comodín estrella
card-wild-draw4 = comodín +4

race-middle = El centro
race-hand = Tu mano
race-piles = Tus montones
race-empty = Lugar vacío
race-take = Tomar { $card }
race-drop = Soltar { $card }
race-rest = Dejar
race-pile-down = Montón { $pile }, boca abajo
race-pile-held = Montón { $pile }, en tu mano
race-pile-lent = Montón { $pile }, lo tiene { $name }
race-pile-done = Montón { $pile }, completo: { $cards }
race-progress = Montones completos: { $done } de { $count }.
race-holds = { $name } tiene el montón { $pile }.
race-partner = Tu pareja
race-uno = ¡Uno!
race-catch = ¡Atrapa a { $name }!
race-frozen = En el hielo
race-one-left = A { $name } le queda un montón.
race-late = ¡Tarde!
race-missed = Alguien tomó antes la carta { $card }.
race-score =
    { $count ->
        [one] 1 montón
       *[other] { $count } montones
    }
race-ending-called = { $name } gritó «{ $call }»
race-ending-first = Empate en montones, pero { $name } gritó «{ $call }» primero.
race-ending-stopped = Gana quien completó más montones.
race-hint-ready = Prepárate…
race-hint-look = Levanta uno de tus montones.
race-hint-drop = Suelta una carta o cambia de montón.
race-hint-take = Toma una carta del centro.
race-hint-call = Todo listo. ¡Grítalo!
race-hint-partner = Tu pareja tiene el último montón.
race-hint-frozen = ¡Te atraparon sin decir Uno!

event-middle-dealt = Se reparten { $count } cartas al centro.
event-pile-lifted = { $name } levanta el montón { $pile }.
event-pile-seen = Montón { $pile }: { $cards }.
event-pile-rested = { $name } deja el montón { $pile }.
event-card-dropped = { $name } suelta { $card }.
event-card-taken = { $name } toma { $card }.
event-pile-finished = { $name } completa el montón { $pile }.
event-win-called = { $name } grita «{ $call }»
event-uno-said = { $name } dice «¡Uno!»
event-caught = { $by } atrapa a { $name }, que queda en el hielo.
event-thawed = Se derritió el hielo para { $names }.
event-deadlock = Nadie más podía completar un montón, así que se derritió el hielo para { $names }.
