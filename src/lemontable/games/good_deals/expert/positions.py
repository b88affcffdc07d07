"""Many positions at once, each as its mover sees it. Training and play both read them from here.

Every array's last axis is the position. Places run clockwise from the mover, and are padded with
empty ones to a network's size. A check is counted in steps of A$5, so both decks run from 1 to 24.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lemontable.games.good_deals.encoding import DealsEncoding
from lemontable.games.good_deals.pack import PRODUCTS
from lemontable.games.good_deals.rules import CHECK_STEP, DealsRules
from lemontable.games.good_deals.view import DealsView

Array = NDArray[Any]

CARDS = np.arange(1, PRODUCTS + 1, dtype=np.int16)[:, None]


@dataclass(frozen=True)
class Positions:
    """A `table` of zeros is a round whose cards are still face down.

    `rounds_left` counts auctions, this one too, and `opener` is the place that opens the next.
    `money` is cash and checks. `unseen` is of the deck in use, and `hands` is by place and product.
    """

    players: Array
    deck_size: Array
    must_top: Array
    challenge: Array
    seat: Array
    selling: Array
    rounds_left: Array
    opener: Array
    table: Array
    unseen: Array
    cash: Array
    money: Array
    bid: Array
    bidding: Array
    hands: Array

    def __len__(self) -> int:
        return len(self.seat)

    def __getitem__(self, which: Array) -> Positions:
        """Copies of the positions with these numbers."""
        return Positions(*[part.take(which, axis=-1) for part in vars(self).values()])

    @property
    def places(self) -> Array:
        return np.arange(len(self.cash), dtype=np.int16)[:, None]

    @property
    def present(self) -> Array:
        return self.places < self.players

    @property
    def on_table(self) -> Array:
        return np.asarray((self.table[:, None] == CARDS).any(axis=0))

    def face_down(self) -> Positions:
        """For positions that open a round: the same, before its cards were turned up."""
        return replace(self, table=np.zeros_like(self.table), unseen=self.unseen | self.on_table)

    def by_seat(self, by_place: Array) -> Array:
        seats = np.where(self.present, (self.places - self.seat) % self.players, self.places)
        return pick(by_place, seats)


def pick(rows: Array, which: Array) -> Array:
    """For each position, its entries in these rows."""
    return np.asarray(rows.take(which * np.intp(rows.shape[-1]) + np.arange(rows.shape[-1])))


def joined(several: Sequence[Positions]) -> Positions:
    parts = zip(*[vars(positions).values() for positions in several], strict=True)
    return Positions(*[np.concatenate(part, axis=-1) for part in parts])


class Reader:
    """Turns one game's encoded observations into positions with so many places."""

    def __init__(self, rules: DealsRules, places: int) -> None:
        self._rules, self._places, self._encoding = rules, places, DealsEncoding(rules)
        fields = self._encoding.fields
        ends = accumulate(field.size for field in fields)
        self._fields = {f.name: slice(e - f.size, e) for f, e in zip(fields, ends, strict=True)}

    def view(self, view: DealsView) -> Positions:
        return self.read(np.array([list(chain.from_iterable(self._encoding.encode(view)))]))

    def read(self, observations: Array) -> Positions:
        rules, count = self._rules, len(observations)
        numbers = np.ascontiguousarray(observations.astype(np.int16).T)
        field = {name: numbers[part] for name, part in self._fields.items()}
        seat, selling, round_now = field["seat"][0], field["selling"][0] > 0, field["round"][0]
        hands = field["hands"].reshape(rules.players, PRODUCTS, count)
        table = field["products"] + field["checks"] // CHECK_STEP
        gone = np.where(selling, field["checks_taken"] > 0, hands.any(axis=0))
        gone |= (table[:, None] == CARDS).any(axis=0)
        stock = CHECK_STEP * (hands * CARDS).sum(axis=1, dtype=np.int16)
        return Positions(
            players=np.full(count, rules.players, np.int16),
            deck_size=np.full(count, rules.rounds * rules.players, np.int16),
            must_top=np.full(count, rules.must_top),
            challenge=np.full(count, rules.challenge),
            seat=seat,
            selling=selling,
            rounds_left=(rules.rounds - round_now + 1) * ~selling,
            opener=(round_now - seat) % rules.players,
            table=self._padded(table),
            unseen=~gone & (rules.decks["products"][0] <= CARDS),
            cash=self._padded(field["cash"]),
            money=self._padded(field["score"] - stock),
            bid=self._padded(field["bid"]),
            bidding=self._padded(field["bidding"] > 0),
            hands=self._padded(hands > 0),
        )

    def _padded(self, by_place: Array) -> Array:
        padded = np.zeros((self._places, *by_place.shape[1:]), by_place.dtype)
        padded[: len(by_place)] = by_place
        return padded
