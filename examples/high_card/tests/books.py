def check_books(match):
    cards = match._state.cards
    assert len(set(cards)) == match.game.players
    assert set(cards) <= set(match.game.rules.decks["cards"])
