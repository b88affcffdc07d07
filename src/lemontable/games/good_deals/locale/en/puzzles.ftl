puzzle-ask-buying = It is your turn. Which move is best?
puzzle-ask-selling = Which product should you sell now?
puzzle-rival = Rival
puzzle-has = { $cash }, no bid
puzzle-has-bid = { $cash }, bid { $bid }
puzzle-has-passed = { $cash }, passed at { $bid }
