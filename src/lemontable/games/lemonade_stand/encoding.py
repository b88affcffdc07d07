"""Lemonade Stand as numbers: `buy`, then each dollar card, then every plan, cheapest first."""

import random
from collections.abc import Iterator, Sequence

from lemontable.core.encoding import Act, Field, from_seat, tally
from lemontable.core.tuples import put, without
from lemontable.games.lemonade_stand.pack import ROWS, SKIES
from lemontable.games.lemonade_stand.plans import MOST_COINS
from lemontable.games.lemonade_stand.rules import DOLLAR, MOST_CASH, NICKEL, StandRules
from lemontable.games.lemonade_stand.view import DayPlayed, DollarDrawn, DollarLaid, StandView


class StandEncoding:
    version = 0

    def __init__(self, rules: StandRules) -> None:
        self.rules, till, players = rules, rules.till, len(rules.seats)
        self.weather = {card: index for index, card in enumerate(sorted(till.weather))}
        self.dollars = {card: index for index, card in enumerate(sorted(till.dollars))}
        self.actions = ("buy", *(f"dollar {card}" for card in self.dollars), *rules.plans)
        deck = rules.decks["dollars"]
        self.longest: int | None = rules.days * players + 2 * len(deck)
        self.scores = DOLLAR + NICKEL, _most_money(rules)
        rows = [row for card in till.weather.values() for row in card.rows]
        self.fields: tuple[Field, ...] = (
            Field("seat", 1, players - 1),
            Field("days_left", 1, rules.days),
            Field("dollars_left", 1, len(deck)),
            Field("sky", ROWS * len(SKIES)),
            Field("customers", ROWS, max(row.customers for row in rows)),
            Field("demand", ROWS, max(row.demand for row in rows)),
            Field("arrows_unseen", ROWS, len(self.weather)),
            Field("weather_seen", len(self.weather)),
            Field("hand", len(self.dollars), 2),
            Field("laid", len(self.dollars), 2),
            Field("played", len(self.dollars), 2),
            Field("cash", players, MOST_CASH),
            Field("cards", players, len(deck)),
            Field("sealed", players),
            Field("score", players, self.scores[1]),
        )

    def encode(self, view: StandView) -> Iterator[Sequence[int]]:
        assert view.seat is not None and view.hand is not None
        rows, stands = view.forecast.rows, from_seat(view.stands, view.seat)
        yield view.seat, view.days + 1 - view.day, view.dollars_left
        yield [row.sky == sky for row in rows for sky in SKIES]
        yield [row.customers for row in rows]
        yield [row.demand for row in rows]
        seen = {view.forecast.id, *(day.forecast for day in view.ledger)}
        unseen = (card for card in self.rules.till.weather.values() if card.id not in seen)
        yield tally([card.arrow - 1 for card in unseen], ROWS)
        yield [card in seen for card in self.weather]
        for cards in (view.hand.dollars, view.hand.laid, view.played):
            yield tally([self.dollars[card] for card in cards], len(self.dollars))
        yield [stand.cash for stand in stands]
        yield [stand.cards for stand in stands]
        yield [stand.sealed for stand in stands]
        yield [stand.score for stand in stands]

    def redeal(self, history: Sequence[Act], seat: int | None, chance: random.Random) -> list[Act]:
        reveals = (i for i, act in enumerate(history) if isinstance(act.events[0], DayPlayed))
        today = max(reveals, default=0)
        rules, guess = self.rules, []
        state = rules.start()
        for index, act in enumerate(self._redraw(history, today, seat, chance)):
            if act.seat is None:
                state = rules.deal(state, act.cards)[0]
                guess.append(act)
                continue
            moves = [act.move]
            if index > today and act.seat != seat and act.move != "buy":
                if act.move not in rules.plans:
                    continue
                laid = [card for card in state.stands[act.seat].cards if chance.random() < 0.5]
                plans = [move for move in rules.moves(state, act.seat) if move in rules.plans]
                moves = [*(f"dollar {card}" for card in laid), chance.choice(plans)]
            for move in moves:
                state = rules.apply(state, act.seat, move)[0]
                guess.append(Act(act.seat, move))
        return guess

    def _redraw(
        self, history: Sequence[Act], today: int, seat: int | None, chance: random.Random
    ) -> list[Act]:
        """Rivals' dollar cards dealt afresh, so that each still had those that it has played."""
        known: list[int] = []
        cards: dict[tuple[int, int], int] = {}
        open_draws: list[list[tuple[int, int]]] = [[] for _ in self.rules.seats]
        for index, act in enumerate(history):
            for place, event in enumerate(act.events):
                if isinstance(event, DollarDrawn) and event.seat == seat:
                    known.append(event.card)
                elif isinstance(event, DollarDrawn):
                    open_draws[event.seat].append((index, place))
                elif isinstance(event, DollarLaid) and event.seat != seat and index < today:
                    draws = open_draws[event.seat]
                    cards[draws.pop(chance.randrange(len(draws)))] = event.card
                    known.append(event.card)
        unseen = list(without(self.rules.decks["dollars"], known))
        chance.shuffle(unseen)
        cards.update((draw, unseen.pop()) for draws in open_draws for draw in draws)
        guess = list(history)
        for (index, place), card in cards.items():
            guess[index] = Act(None, cards=put(guess[index].cards, place, card))
        return guess


def _most_money(rules: StandRules) -> int:
    """A score that nobody can beat: every cup sold at the top price, with every card's help."""
    till = rules.till
    effects = [effect for card in rules.decks["dollars"] for effect in till.dollars[card].effects]
    cups = rules.days * MOST_COINS * max(coin.cups for coin in till.coins.values())
    cups += sum(max(effect.amount, 0) for effect in effects if effect.kind == "cups")
    cents = sum(max(effect.amount, 0) for effect in effects if effect.kind == "cents")
    return DOLLAR + rules.start_cents + cups * max(till.penalties) + cents
