coach-card = { $suit ->
    [H] { coach-rank } of hearts
    [D] { coach-rank } of diamonds
    [C] { coach-rank } of clubs
    [S] { coach-rank } of spades
    [red] red { coach-rank }
    [yellow] yellow { coach-rank }
    [green] green { coach-rank }
    [blue] blue { coach-rank }
   *[none] { coach-rank }
  }
coach-rank = { $rank ->
    [J] jack
    [Q] queen
    [K] king
    [A] ace
    [skip] skip
    [reverse] reverse
    [draw2] +2
    [wild] wild
    [wild-draw4] wild +4
   *[other] { $rank }
  }

coach-taken = You grabbed the { coach-card }. It finished pile { $pile }!
coach-lost = Pile { $pile } needed just one card. Someone took the { coach-card } first.
coach-left = Pile { $pile } needed just one card. The { coach-card } was in the middle!
coach-unseen = Peek at pile { $pile } sooner. It only needed the { coach-card }.
coach-frozen = The { coach-card } was in the middle. You were frozen, so it was not your fault.
coach-caught = { $name } caught you. Say “Uno!” when you have one pile left.
coach-praise-swaps = { $count ->
    [0] Every race is good practice.
    [1] You made your first swap. That is how a pile starts.
   *[other] You swapped { $count } cards. Each swap is good practice.
  }
coach-tip-match = Keep the cards that match. Swap the others away.
coach-tip-pause = You once waited { $seconds } seconds. When you are stuck, try another pile.
coach-goal-pile = Finish pile { $pile }. Nobody else will move.

coach-look = Pick up pile { $pile }.
coach-rest = Put this pile down.
coach-drop = Drop the { coach-card }.
coach-take = Take the { coach-card }.
coach-call = Shout that you won!
coach-uno = Say “Uno!”
coach-catch = Catch the player who forgot “Uno!”
coach-why-look = It is the best pile to try now.
coach-why-rest = Nothing in the middle helps this pile.
coach-why-drop = This pile does not need it. Make room for another card.
coach-why-drop-to-finish = The card you need is in the middle. Make room for it!
coach-why-take = Your hand needs a card. This one helps most.
coach-why-take-to-match = It matches a card in your hand.
coach-why-take-to-finish = It finishes this pile.
coach-why-call = All your piles are finished.
coach-why-uno = You have one pile left. Say it before someone catches you!
coach-why-catch = They freeze until someone finishes a pile.

review-race-own = { $name } finished { $score } of { $piles } piles
review-race-team = The team finished { $score } of { $piles } piles, and { $name } finished { $own } of those
review-race-shared = This seat finished { $score } of { $piles } piles, and { $name } finished { $own } of those
review-race-seat = Piles finished for { $name }’s seat: { $score } of { $piles }
review-race-by = Piles finished by { $name }
review-race-by-bot = Piles finished by a bot
review-race = The race
review-seconds = Seconds
review-moves = Moves
review-at-seconds = { $time } s
review-at-moves = Move { $time }
review-piles = Pile by pile
review-pile = Pile
review-piles-up = Piles finished
review-swaps = Swaps
review-pauses = Pauses
review-longest = Longest wait
review-finished = Finished
review-pause-seconds = A pause is 5 seconds or more without a move. One with empty hands goes with the next pile.
review-pause-moves = A pause is a wait of three moves for each player at the table.
review-openings = When a finishing card was in the middle
review-openings-all = Every such moment
review-openings-none = No card that would have finished a pile came to the middle.
review-opening-taken = Got it!
review-opening-lost = Just missed
review-opening-left = Left there
review-opening-frozen = Frozen
review-caught = Caught!
review-lasted-seconds = It was there for { $time } s.
review-lasted-moves = Moves for which it was there: { $time }.
