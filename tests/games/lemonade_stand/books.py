from lemontable.games.lemonade_stand.view import MommyHelped


def check_books(match):
    state, rules = match._state, match.game.rules
    days = [day.forecast for day in state.ledger]
    assert sorted([*state.weather_left, *days, state.forecast]) == list(rules.decks["weather"])
    held = [card for stand in state.stands for card in stand.cards + stand.played]
    deck = rules.decks["dollars"] if rules.dollar_effects else ()
    assert sorted([*state.dollars_left, *held]) == list(deck)
    for seat, score in enumerate(match.standings().scores):
        profit = sum(day.sales[seat].revenue - day.sales[seat].cost for day in state.ledger)
        nickels = match.events(None).count(MommyHelped(seat))
        assert score == rules.start_cents + 100 + profit + 5 * nickels
        view = match.view(seat)
        assert 5 <= sum(view.hand.coins) == view.stands[seat].cash <= 160
        assert view.stands[seat].plain_dollars >= 0
