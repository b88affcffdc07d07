def check_books(match):
    state, rules = match._state, match.game.rules
    piled = [card for piles in state.piles for pile in piles for card in pile]
    assert sorted([*state.middle, *piled]) == list(rules.decks["cards"])
    for side, piles in enumerate(state.piles):
        held = [pile for pile in state.holding[side :: rules.sides] if pile]
        assert len(held) == len(set(held))
        for number, pile in enumerate(piles, 1):
            assert len(pile) == 4 or (len(pile) < 4 and number in held)
            assert number in state.unfinished[side] or tuple(sorted(pile)) in rules.deck.sets
