rules-goal = Make four of a kind
rules-goal-text =
    { $game ->
        [limonada] Turn each of your piles into one number or symbol in all four colours, or four of the same wild. Symbols have no powers here.
       *[lemon] Turn each of your piles into four cards of the same number or letter.
    } There are no turns: everyone plays at once.
rules-look = One pile at a time
rules-look-text = Pick up a pile to see it. With four cards in your hand you can switch to another. The rest stay face down, so remember what is in them.
rules-swap = Drop, then take
rules-swap-text = Drop a card in the middle, then take one. You never hold more than four. Anyone may take a card from the middle, and the quickest gets it.
rules-uno = One pile left? Say Uno!
rules-uno-text = If you keep quiet for two seconds, anyone can catch you. Then you are frozen until someone else finishes a pile.
rules-call = Shout to win
rules-call-text =
    A finished pile turns face up by itself. When all of yours are up, be the first to shout { $game ->
        [limonada] “Limonada!”
       *[lemon] “Lemon!”
    }
rules-teams = In teams
rules-teams-text = Four can play as two teams. Partners share six piles, hold one each, and pass cards only through the middle. Either can shout.
rules-keys = With a keyboard
rules-keys-text =
    Numbers pick up piles; Z, X, C and V drop; the letter on a card in the middle takes it. { $game ->
        [limonada] U says Uno, K catches and L shouts.
       *[lemon] L shouts.
    }

guide-goal = It’s a race, with no turns! Turn each of your piles into four of a kind.
guide-first = Each of your piles must become four of a kind. Tap pile { $pile } to look at it.
guide-looking = Let’s see…
guide-drop = You need the { $card } from the middle. Make room first: tap your odd card.
guide-take = Now tap the { $card } in the middle, before someone else does!
guide-take-any = Nothing matches just now. Take any card to fill your hand.
guide-next =
    { $game ->
        [limonada] A set is one of each colour, or four wilds.
       *[lemon] Four of a kind goes face up.
    } On to pile { $pile }!
guide-switch = The card you need is not in the middle. Leave this pile for later and tap pile { $pile }.
guide-go-back = Remember pile { $pile }? The card it needs is in the middle now. Go back to it!
guide-pass = Another of your piles needs the { $card }. Drop it, and fetch it from there.
guide-watch = A rival has the card you need. Watch the middle, or swap to collect something else.
guide-uno = Only one pile left! Tap Uno quickly, before someone catches you.
guide-frozen = You were caught before saying Uno. You can play again when someone finishes a pile.
guide-call = All your piles are up. Tap the big button to win!

move-look = Pick up a pile.
move-rest = Put your pile down.
move-drop = Drop a card in the middle.
move-take = Take a card from the middle.
move-call = Shout to win, once all your piles are up.
move-uno = Say Uno when you have one pile left.
move-catch = Catch the player in that seat, who has not said Uno.
