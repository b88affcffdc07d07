"""The races as numbers. Cards are numbered set by set, so that a set's cards are neighbours."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from lemontable.core.encoding import Act, Field, from_seat, tally
from lemontable.core.tuples import without
from lemontable.games.lemon.decks import SET_SIZE
from lemontable.games.lemon.rules import RaceRules
from lemontable.games.lemon.uno import UnoRules
from lemontable.games.lemon.view import (
    CardDropped,
    CardTaken,
    PileFinished,
    PileLifted,
    PileSeen,
    PilesShown,
    RaceView,
)


class RaceEncoding:
    version = 0
    longest: int | None = None

    def __init__(self, rules: RaceRules) -> None:
        self.rules, self.uno = rules, isinstance(rules, UnoRules)
        deck, players, piles = rules.deck, len(rules.seats), rules.pile_count
        self.cards = {card: index for index, card in enumerate(deck.set_of)}
        self.kinds = {cards: index for index, cards in enumerate(dict.fromkeys(deck.sets))}
        self.scores = 0, piles
        self.actions = (
            *(f"drop {card}" for card in self.cards),
            *(f"take {card}" for card in self.cards),
            *(f"look {pile}" for pile in range(1, piles + 1)),
            "rest",
            "call",
            *(("uno", *(f"catch {seat}" for seat in rules.seats)) if self.uno else ()),
        )
        copies = max(Counter(deck.cards).values())
        uno_fields = ("exposed", "said_uno", "frozen") if self.uno else ()
        self.fields: tuple[Field, ...] = (
            Field("seat", 1, players - 1),
            Field("hand", len(self.cards), copies),
            Field("middle", len(self.cards), copies),
            Field("pile_held", piles),
            Field("pile_finished", piles),
            Field("sets_up", len(self.kinds), max(Counter(deck.sets).values())),
            Field("holding", players, piles),
            Field("cards", players, SET_SIZE),
            Field("score", players, piles),
            *(Field(name, players) for name in uno_fields),
        )

    def encode(self, view: RaceView) -> Iterator[Sequence[int]]:
        seat, set_of = view.seat or 0, self.rules.deck.set_of
        racers = from_seat(view.racers, seat)
        yield (seat,)
        for cards in (view.hand, view.middle):
            yield tally([self.cards[card] for card in cards], len(self.cards))
        own = view.sides[racers[0].side]
        yield tally([racers[0].holding - 1] if racers[0].holding else [], len(own))
        yield [pile is not None for pile in own]
        up = [self.kinds[set_of[pile[0]]] for side in view.sides for pile in side if pile]
        yield tally(up, len(self.kinds))
        yield [racer.holding or 0 for racer in racers]
        yield [racer.cards for racer in racers]
        yield [len(own) - view.sides[racer.side].count(None) for racer in racers]
        if self.uno:
            yield [racer.exposed for racer in racers]
            yield [racer.said_uno for racer in racers]
            yield [racer.frozen for racer in racers]

    def redeal(self, history: Sequence[Act], seat: int | None, chance: random.Random) -> list[Act]:
        if not history:
            return []
        rules, dealt = self.rules, self._known_to_be_dealt(history, seat)
        middle = history[0].cards[: -SET_SIZE * rules.pile_count * rules.sides]
        known = (card for cards in (middle, *dealt.values()) for card in cards)
        unseen = list(without(rules.deck.cards, known))
        chance.shuffle(unseen)
        order = list(middle)
        for side in range(rules.sides):
            for pile in range(1, rules.pile_count + 1):
                order += dealt[side, pile]
                order += [unseen.pop() for _ in range(SET_SIZE - len(dealt[side, pile]))]
        return [Act(None, cards=tuple(order)), *history[1:]]

    def _known_to_be_dealt(
        self, history: Sequence[Act], seat: int | None
    ) -> dict[tuple[int, int], list[str]]:
        """For each side's pile, the cards that came to light in it but were not put there."""
        dealt: dict[tuple[int, int], list[str]] = defaultdict(list)
        inside: dict[tuple[int, int], Counter[str]] = defaultdict(Counter)
        held: dict[int, tuple[int, int]] = {}
        for event in (event for act in history for event in act.events):
            if isinstance(event, PileLifted):
                held[event.seat] = event.seat % self.rules.sides, event.pile
            elif isinstance(event, PilesShown) and event.seat == seat:
                for number, cards in enumerate(event.piles, 1):
                    pile = event.seat % self.rules.sides, number
                    dealt[pile], inside[pile] = list(cards), Counter(cards)
            elif isinstance(event, CardTaken):
                inside[held[event.seat]][event.card] += 1
            elif isinstance(event, CardDropped):
                if inside[pile := held[event.seat]][event.card]:
                    inside[pile][event.card] -= 1
                else:
                    dealt[pile].append(event.card)
            elif isinstance(event, PileFinished) or (
                isinstance(event, PileSeen) and event.seat == seat
            ):
                pile = held[event.seat]
                dealt[pile] += without(event.cards, inside[pile].elements())
                inside[pile] = Counter(event.cards)
        return dealt
