"""What moves are worth: a few more moves by the network, cut short by its values.

Nothing here turns a card up, so it cannot see a deal. Every move is tried against the same draws
from the rivals' policies, which are called worlds, so that the differences between moves are sharp.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lemontable.games.good_deals.expert.features import PASS, SELL, ranks
from lemontable.games.good_deals.expert.network import Network
from lemontable.games.good_deals.expert.positions import CARDS, Array, Positions, joined, pick
from lemontable.games.good_deals.pack import PRODUCTS
from lemontable.games.good_deals.rules import CHECK_STEP

WORLDS, FEW_WORLDS = 24, 3
LATER_BIDS = 4
# By draw and world, a number from 0 to 1. Multiples of a prime's root spread more evenly than dice.
_LUCK = np.sqrt([[2], [3], [5], [7], [11], [13]]) * np.arange(1, WORLDS + 1) % 1
_NOBODY = 99


def outcomes(network: Network, now: Positions, moves: Sequence[int]) -> Array:
    """For one position: the expected final scores, by seat, move and world."""
    if now.selling[0]:
        scores = worth(network, _sell(network, now, np.array(moves), WORLDS))
    else:
        scores = _bid_on(network, after_bid(now[np.zeros(len(moves), int)], np.array(moves)))
    return scores.reshape(-1, len(moves), WORLDS)


def glance(network: Network, now: Positions, moves: Sequence[int]) -> Array:
    """The same by seat and move, roughly, and in a fraction of the time."""
    if now.selling[0]:
        scores = worth(network, _sell(network, now, np.array(moves), FEW_WORLDS))
        return np.asarray(scores.reshape(-1, len(moves), FEW_WORLDS).mean(axis=2))
    return worth(network, after_bid(now[np.zeros(len(moves), int)], np.array(moves)))


def worth(network: Network, now: Positions) -> Array:
    """The expected final scores, by seat and position.

    The network says who gains on whom, but not how rich the table ends: it would count on the
    bidding wars that experts fight and people do not.
    """
    scores = now.money.astype(np.float32)
    for phase in (~now.selling, now.selling & now.hands.any(axis=(0, 1))):
        if len(rows := np.flatnonzero(phase)):
            part = now[rows]
            opinion = network.consider(part)
            to_spend = (part.cash - part.bid) * (1 - 1 / np.maximum(part.rounds_left, 1))
            excess = (opinion.scores - opinion.guess + to_spend).sum(axis=0) / part.players
            scores[:, rows] = (opinion.scores - excess) * part.present
    return now.by_seat(scores)


def _bid_on(network: Network, now: Positions) -> Array:
    """Worlds that have gone alike so far share a position, and `at` says which."""
    at, luck = np.repeat(np.arange(len(now)), WORLDS), np.tile(_LUCK, len(now))
    for draws in luck[:LATER_BIDS]:
        going = now.table[0] > 0
        if not len(worlds := np.flatnonzero(going[at])):
            break
        rows = (going.cumsum() - 1)[at[worlds]]
        opinion = network.consider(now[np.flatnonzero(going)])
        opinion = opinion._replace(chances=opinion.chances[:, rows])
        moves = opinion.moves[opinion.draw(draws[worlds]), rows]
        lines, line = np.unique(at[worlds] * (SELL + 1) + moves, return_inverse=True)
        ended = now[np.flatnonzero(~going)]
        now = joined([ended, after_bid(now[lines // (SELL + 1)], lines % (SELL + 1))])
        at = ((~going).cumsum() - 1)[at]
        at[worlds] = len(ended) + line
    return np.asarray(worth(network, now)[:, at])


def _sell(network: Network, now: Positions, moves: Array, worlds: int) -> Positions:
    offers = np.zeros((network.places, len(moves), worlds), np.int16)
    offers[0] = moves[:, None] - SELL
    if len(rivals := 1 + np.flatnonzero(now.hands[1:, :, 0].any(axis=1))):
        opinion = network.consider(_turned(now[np.zeros_like(rivals)], rivals))
        for row, rival in enumerate(rivals):
            theirs = opinion._replace(chances=opinion.chances[:, [row]])
            offers[rival] = opinion.moves[theirs.draw(_LUCK[row, :worlds]), row] - SELL
    return after_sale(now[np.zeros(offers[0].size, int)], offers.reshape(network.places, -1))


def after_bid(now: Positions, moves: Array) -> Positions:
    """`auction.py` again, over arrays. An auction that ends leaves the next round face down."""
    bid, bidding = now.bid.copy(), now.bidding.copy()
    bid[0] = np.maximum(bid[0], moves)
    bidding[0] = moves != PASS
    highest = bid.max(axis=0)
    behind = bidding & (bid < highest)
    taken = ((bid > bid[:, None]) & (bid <= now.cash[:, None])).sum(axis=1)
    can_underbid = ((bid == 0) | ~now.must_top) & (now.cash - bid > taken)
    wait = (now.places - 1) % now.players
    first = np.where(behind & ((now.cash > highest) | can_underbid), wait, _NOBODY).min(axis=0)
    bidding &= ~(behind & (wait < first))
    table = now.table * (now.places < (bidding | (bid > 0)).sum(axis=0))
    # An observation does not keep a discarded product apart from those still to come.
    unseen = now.unseen | ((now.table - table)[:, None] == CARDS).any(axis=0)
    now = replace(now, bid=bid, bidding=bidding, table=table, unseen=unseen)
    ended = first == _NOBODY
    return _settled(now, ended, first + 1) if ended.any() else _turned(now, first + 1)


def _settled(now: Positions, ended: Array, steps: Array) -> Positions:
    paid = now.bid * ended
    hands = now.hands | (_prizes(now, paid)[:, None] == CARDS)
    cash, rounds_left = now.cash - paid, now.rounds_left - ended
    selling = (rounds_left == 0) | ~cash.any(axis=0)
    seller = _first(now, hands.any(axis=1), -now.seat)
    opener = np.where(selling, seller, _first(now, cash > 0, now.opener))
    now = replace(
        now,
        selling=selling,
        rounds_left=rounds_left * ~selling,
        opener=now.opener + ended,
        table=now.table * ~ended,
        unseen=np.where(selling, PRODUCTS - now.deck_size < CARDS, now.unseen),
        cash=cash,
        money=now.money - paid,
        bid=now.bid - paid,
        bidding=np.where(ended, (cash > 0) & ~selling, now.bidding),
        hands=hands,
    )
    return _turned(now, np.where(ended, opener, steps))


def after_sale(now: Positions, offers: Array) -> Positions:
    """`offers` has each place's product, or 0 if it has none. The next round is left face down."""
    hands = now.hands & (offers[:, None] != CARDS)
    money = now.money + CHECK_STEP * _prizes(now, offers)
    now = replace(now, hands=hands, money=money, table=np.zeros_like(now.table))
    return _turned(now, _first(now, hands.any(axis=1), -now.seat))


def _first(now: Positions, able: Array, start: Array) -> Array:
    """The first able place, going clockwise from `start`."""
    return np.asarray(np.where(able, (now.places - start) % now.players, _NOBODY).argmin(axis=0))


def _prizes(now: Positions, offers: Array) -> Array:
    return np.asarray(pick(now.table, np.minimum(ranks(offers), len(offers) - 1)) * (offers > 0))


def _turned(now: Positions, steps: Array) -> Positions:
    """As the player so many places on sees it."""
    places = np.where(now.present, (now.places + steps) % now.players, now.places)
    return replace(
        now,
        seat=(now.seat + steps) % now.players,
        opener=(now.opener - steps) % now.players,
        cash=pick(now.cash, places),
        money=pick(now.money, places),
        bid=pick(now.bid, places),
        bidding=pick(now.bidding, places),
        hands=now.hands[places, :, np.arange(len(now))].swapaxes(1, 2),
    )
