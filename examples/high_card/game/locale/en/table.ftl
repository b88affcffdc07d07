refused-malformed = { $move } is not a move. Try “stay” or “fold”.
refused-already-sealed = You have chosen. Wait for the others.
high-card-rules = Look at your card, then stay or fold in secret. The highest card that stays scores 2, and any other that stays loses 1.
high-card-stay = Stay
high-card-fold = Fold
high-card-sealed = { $name } has chosen.
