race-paper-set-up = { $game ->
    [limonada] Use a deck of 108 cards in four colours, with wilds.
   *[lemon] Use an ordinary deck of 52 cards, with no jokers.
  } { $sets ->
    [0] Shuffle it.
   *[other] For this short game, keep only { $sets } sets of four of a kind, and shuffle them.
  } Deal each player { $piles } face-down piles of four cards, and lay the other { $middle } cards face up in the middle. Nobody looks until you have counted to three together.
race-paper-call = Turn a finished pile face up. When all of yours are up, be the first to shout “{ $call }”
