# Model-translated.
refused-malformed = { $move } no es una jugada. Prueba «look 1», «rest», «call», o «drop» o «take» con el nombre de una carta.
refused-piles-left =
    { $count ->
        [one] Todavía te falta completar un montón.
       *[other] Todavía te faltan { $count } montones por completar.
    }
refused-no-pile-held = Primero levanta uno de tus montones.
refused-not-in-hand = Esa carta no está en tu mano.
refused-hand-full = Tienes la mano llena. Suelta una carta primero.
refused-card-gone = Esa carta no está en el centro. ¡Quizá alguien fue más rápido!
refused-hand-short =
    { $count ->
        [one] Toma una carta más antes de dejar este montón.
       *[other] Toma { $count } cartas más antes de dejar este montón.
    }
refused-no-such-pile = Tus montones van del 1 al { $last }.
refused-pile-finished = El montón { $pile } ya está completo. Elige otro.
refused-already-holding = Ya tienes el montón { $pile } en la mano.
refused-partner-holding = Tu pareja tiene el montón { $pile }. Elige otro.
refused-frozen = Estás en el hielo hasta que otra persona complete un montón.
refused-no-uno-needed = Di Uno una vez, cuando te quede exactamente un montón.
refused-cannot-catch = Solo puedes atrapar a quien le queda un montón y no ha dicho Uno.
