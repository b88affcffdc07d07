from lemontable.games.good_deals.view import ProductsShown, SatOut


def check_books(match):
    state, decks, view = match._state, match.game.rules.decks, match.view(None)
    events = match.events(None)
    notes = [note for shop in view.shops for note in shop.notes]
    discarded = [event.discarded for event in events if isinstance(event, SatOut)]
    unseen = sum(event.unseen for event in events if isinstance(event, ProductsShown))
    products = [*state.products_left, *view.products, *discarded, *(n.product for n in notes)]
    assert set(products) <= set(decks["products"])
    assert len(products) == len(set(products)) == len(decks["products"]) - unseen
    checks = [*state.checks_left, *view.checks, *(note.check for note in notes if note.check)]
    assert sorted(checks) == list(decks["checks"])
    for shop, hand in zip(view.shops, state.hands, strict=True):
        assert (
            0
            <= shop.bid
            <= shop.cash
            == match.game.options["start_cash"] - sum(note.price for note in shop.notes)
        )
        assert sorted(note.product for note in shop.notes if not note.check) == list(hand)
        worth = sum(note.check or 5 * note.product for note in shop.notes)
        assert shop.score == shop.cash + worth + (shop.challenge.amount if shop.challenge else 0)
