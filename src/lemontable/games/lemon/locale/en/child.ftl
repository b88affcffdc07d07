race-pile = Pile { $pile }
race-pile-open = Pile { $pile }: { $cards }
race-helped = Helped
race-slowed = Slowed
race-hint-wait = Next swap in { $seconds } s
event-piles-shown = You are helped: you can see inside your piles.
race-fruit = Fruit cards
race-voice = Spoken tips
race-no-voice = This device has no voice of its own in this language, so tips are by picture.
race-show-me = Show me
fruit-name =
    { $fruit ->
        [strawberry] the strawberry
        [banana] the banana
        [grapes] the grapes
        [orange] the orange
        [watermelon] the watermelon
        [pear] the pear
        [blueberries] the blueberries
        [pineapple] the pineapple
        [cherries] the cherries
        [lemon] the lemon
        [kiwi] the kiwi
        [coconut] the coconut
       *[apple] the apple
    }
little-this-card = this card
little-goal = Find four the same!
little-looking = Let’s see…
little-look = Tap this pile.
little-drop = Let go of { $card }.
little-take = Take { $card }!
little-take-any = Fill your hand. Take { $card }.
little-wait = Wait a little.
little-uno = Tap the purple button!
little-call = Tap the big yellow button!
little-frozen = Frozen! Wait a little.
little-won = You won! The green button plays again.
little-lost = Good game! The green button plays again.
