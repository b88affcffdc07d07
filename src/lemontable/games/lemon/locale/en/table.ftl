lemon-call = Lemon!
limonada-call = Limonada!

card-suited =
    { $face ->
        [J] jack
        [Q] queen
        [K] king
        [A] ace
       *[other] { $face }
    } of { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
card-coloured =
    { $suit ->
        [red] red
        [yellow] yellow
        [green] green
       *[blue] blue
    } { $face ->
        [skip] skip
        [reverse] reverse
        [draw2] +2
       *[other] { $face }
    }
card-wild = wild star
card-wild-draw4 = wild +4

race-middle = The middle
race-hand = Your hand
race-piles = Your piles
race-empty = Empty place
race-take = Take { $card }
race-drop = Drop { $card }
race-rest = Put down
race-pile-down = Pile { $pile }, face down
race-pile-held = Pile { $pile }, in your hand
race-pile-lent = Pile { $pile }, held by { $name }
race-pile-done = Pile { $pile }, finished: { $cards }
race-progress = Piles finished: { $done } of { $count }.
race-holds = { $name } holds pile { $pile }.
race-partner = Your partner
race-uno = Uno!
race-catch = Catch { $name }!
race-frozen = Frozen
race-one-left = { $name } has one pile left.
race-late = Too late!
race-missed = Someone got to the { $card } first.
race-score =
    { $count ->
        [one] 1 pile
       *[other] { $count } piles
    }
race-ending-called = { $name } shouted “{ $call }”
race-ending-first = Level on piles, but { $name } shouted “{ $call }” first.
race-ending-stopped = Whoever finished the most piles wins.
race-hint-ready = Get ready…
race-hint-look = Pick up one of your piles.
race-hint-drop = Drop a card, or switch pile.
race-hint-take = Take a card from the middle.
race-hint-call = All done. Shout it!
race-hint-partner = Your partner has the last pile.
race-hint-frozen = Caught without saying Uno!

event-middle-dealt = { $count } cards are dealt to the middle.
event-pile-lifted = { $name } picks up pile { $pile }.
event-pile-seen = Pile { $pile }: { $cards }.
event-pile-rested = { $name } puts down pile { $pile }.
event-card-dropped = { $name } drops the { $card }.
event-card-taken = { $name } takes the { $card }.
event-pile-finished = { $name } finishes pile { $pile }.
event-win-called = { $name } shouts “{ $call }”
event-uno-said = { $name } says “Uno!”
event-caught = { $by } catches { $name }, who is now frozen.
event-thawed = The freeze is over for { $names }.
event-deadlock = Nobody else could finish a pile, so the freeze is over for { $names }.
