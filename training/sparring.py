"""Rivals who have learnt nothing: a family of plain styles, over many positions at once."""

import numpy as np

from lemontable.games.good_deals.expert.features import PASS, SELL, least_free
from lemontable.games.good_deals.expert.positions import Array, Positions

TRAITS = 4


def random_moves(masks: Array, chance: np.random.Generator) -> Array:
    return np.asarray((masks * chance.uniform(1, 2, masks.shape)).argmax(axis=1))


def plain_moves(now: Positions, traits: Array, chance: np.random.Generator) -> Array:
    """Each of a style's traits is a number from 0 to 1."""
    spending, choosiness, haste, whim = traits
    shown = np.maximum((now.table > 0).sum(axis=0), 1)
    spread = now.table[0] - now.table[shown - 1, np.arange(len(now))]
    stakes = spread / (now.deck_size * np.maximum(shown - 1, 1) / (shown + 1))

    own, highest, cash = now.bid[0], now.bid.max(axis=0), now.cash[0]
    budget = cash / np.maximum(now.rounds_left, 1) * (0.5 + 2 * spending)
    limit = np.minimum(budget * stakes ** (1.5 * choosiness), cash).astype(int)
    jump = np.clip(2 * haste - 0.8, 0, 1) * (limit - highest - 1)
    timid = np.where(own > 0, PASS, least_free(now, np.ones_like(own)[None])[0])
    bids = np.where(limit > highest, highest + 1 + jump.astype(int), timid)

    held = now.hands[0].cumsum(axis=0)
    wish = 0.5 + 0.8 * (stakes - 1) + whim**2 * chance.normal(size=len(now))
    worse = np.clip(wish * held[-1], 0, held[-1] - 1).astype(int)
    return np.where(now.selling, SELL + 1 + (held <= worse).sum(axis=0), bids)
