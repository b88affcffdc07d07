lemon-name = Lemon
lemon-blurb = No turns! Swap cards fast to make four of a kind.
lemon-option-teams = Two teams of two
limonada-name = Limonada
limonada-blurb = A bigger race in four colours. Remember to say Uno!
