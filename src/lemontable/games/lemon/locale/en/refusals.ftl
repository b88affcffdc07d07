refused-malformed = { $move } is not a move. Try “look 1”, “rest”, “call”, or “drop” or “take” with a card’s name.
refused-piles-left =
    { $count ->
        [one] You still have one pile to finish.
       *[other] You still have { $count } piles to finish.
    }
refused-no-pile-held = Pick up one of your piles first.
refused-not-in-hand = That card is not in your hand.
refused-hand-full = Your hand is full. Drop a card first.
refused-card-gone = That card is not in the middle. Someone may have been quicker!
refused-hand-short =
    { $count ->
        [one] Take one more card before you put this pile down.
       *[other] Take { $count } more cards before you put this pile down.
    }
refused-no-such-pile = Your piles are numbered 1 to { $last }.
refused-pile-finished = Pile { $pile } is finished. Pick another.
refused-already-holding = You are already holding pile { $pile }.
refused-partner-holding = Your partner is holding pile { $pile }. Pick another.
refused-frozen = You are frozen until someone else finishes a pile.
refused-no-uno-needed = Say Uno once, when you have exactly one pile left.
refused-cannot-catch = You can only catch someone who has one pile left and has not said Uno.
