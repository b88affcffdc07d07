"""The learnt evaluator: a small network for the auctions, and one for the sales.

Two players have a pair to themselves, and all larger tables share another.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

import numpy as np

from lemontable.games.good_deals.encoding import ACTIONS
from lemontable.games.good_deals.expert import features
from lemontable.games.good_deals.expert.features import Features
from lemontable.games.good_deals.expert.positions import Array, Positions

PLACES = {"duel": 2, "crowd": 6}
PHASES = {"buying": features.buying, "selling": features.selling}
LAYERS = 4
IMPOSSIBLE = -1e9
# As a share of the favourite's chance. An auction has no secrets, so it needs little mixing.
RAREST_BID, RAREST_SALE = 0.6, 0.1


class Opinion(NamedTuple):
    """The chance of each of the mover's `moves`, and each place's final score and chance to win."""

    moves: Array
    chances: Array
    guess: Array
    scores: Array
    wins: Array

    def draw(self, luck: Array) -> Array:
        """Which of `moves` to play in each position, given a number from 0 to 1 for each."""
        return _draw(self.chances, luck)

    def play(self, luck: Array) -> Array:
        """The expert's move in each position."""
        return _draw(self.played(), luck)

    def by_move(self) -> Array:
        """The chances, by the game's own numbers for moves."""
        count = self.moves.shape[1]
        cells = np.clip(self.moves, 0, len(ACTIONS) - 1) * np.intp(count) + np.arange(count)
        chances = np.bincount(cells.ravel(), self.chances.ravel(), len(ACTIONS) * count)
        return chances.reshape(len(ACTIONS), count)

    def played(self) -> Array:
        """`by_move`, less the moves that only training's wish to explore keeps in it."""
        chances = self.by_move()
        least = np.where(self.moves[0] > features.SELL, RAREST_SALE, RAREST_BID)
        chances *= chances >= least * chances.max(axis=0)
        return np.asarray(chances / chances.sum(axis=0))


class Network:
    """`weights` has a matrix such as `buying.0`, and a `buying.0.bias`, for each layer."""

    def __init__(self, weights: Mapping[str, Array], places: int) -> None:
        self.weights, self.places = weights, places

    def consider(self, now: Positions) -> Opinion:
        """For positions that are all in one phase."""
        phase = "selling" if now.selling[0] else "buying"
        return self.opinion(phase, now, PHASES[phase](now))

    def opinion(self, phase: str, now: Positions, shown: Features) -> Opinion:
        signal = shown.inputs
        for layer in range(LAYERS):
            signal = self.weights[f"{phase}.{layer}"] @ signal
            signal += self.weights[f"{phase}.{layer}.bias"]
            if layer < LAYERS - 1:
                np.maximum(signal, 0, out=signal)
        # Scores are learnt in units of the deck's size, since the stakes grow with it.
        corrections, certainty, liking = np.split(signal, [self.places, self.places + 1])
        scores = (shown.guess + corrections * now.deck_size) * now.present
        wins = _softmax(np.exp(np.minimum(certainty, 4)) * scores / now.deck_size, now.present)
        return Opinion(shown.moves, _softmax(liking, shown.legal), shown.guess, scores, wins)


def _draw(chances: Array, luck: Array) -> Array:
    totals = chances.cumsum(axis=0)
    return np.asarray((totals < np.maximum(luck, 1e-9) * totals[-1]).sum(axis=0))


def _softmax(logits: Array, allowed: Array) -> Array:
    logits = np.where(allowed, logits, np.float32(IMPOSSIBLE))
    odds = np.exp(logits - logits.max(axis=0))
    return np.asarray(odds / odds.sum(axis=0))


def network_for(players: int) -> Network:
    return shipped("duel" if players == 2 else "crowd")


@cache
def shipped(name: str) -> Network:
    return load(files(__package__) / f"{name}.npz")


def load(file: Traversable) -> Network:
    """The file's name says which pair of networks it holds."""
    with file.open("rb") as opened, np.load(opened) as stored:
        weights = {key: stored[key].astype(np.float32) for key in stored}
    return Network(weights, PLACES[file.name.removesuffix(".npz")])
