"""What the networks are shown of a position, and the moves that they choose among.

The weights were learnt on exactly these numbers, so a change here means training them again.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from lemontable.games.good_deals.expert.positions import CARDS, Array, Positions, pick
from lemontable.games.good_deals.pack import PRODUCTS
from lemontable.games.good_deals.rules import CHECK_STEP, START_CASH

# Moves are numbered as in the game's encoding.
PASS, SELL = 0, START_CASH
RAISES = np.array([1, 2, 3, 4, 5, 7, 9, 12, 16, 22], np.int16)[:, None]


class Features(NamedTuple):
    """`guess` is a rough final score for each place, which a network only has to correct.

    `moves` has a move for each of a network's outputs. Two outputs may stand for the same one.
    """

    inputs: Array
    guess: Array
    moves: Array
    legal: Array


def buying(now: Positions) -> Features:
    present, dealt = now.present, now.table[0] > 0
    cash, bid, table, left, size, players = map(
        _real, (now.cash, now.bid, now.table, now.rounds_left, now.deck_size, now.players)
    )
    middle = PRODUCTS + 0.5 - size / 2
    highest, spare, later = bid.max(axis=0), cash - bid, np.maximum(left - 1, 1)
    prize = pick(table, np.minimum(ranks(now.bid), len(table) - 1))
    held, stock = _count(now.hands, axis=1), _real((now.hands * CARDS).sum(axis=1, dtype=np.int16))
    mean, deviation = _mean_and_deviation(now.unseen)
    shown = table.sum(axis=0) / np.maximum(_count(table > 0), 1)
    to_buy = np.minimum(left, cash) * mean + (shown - mean) * (now.bidding | (bid > 0)) * dealt
    guess = spare + CHECK_STEP * (stock + to_buy)
    samples = _real(_sample(now.hands, 3).sum(axis=2, dtype=np.int8))
    inputs = _stack(
        present,
        cash / 30,
        cash == 0,
        spare / 30,
        np.minimum(spare / later, 20) / 6,
        np.minimum(spare, 8) / 4,
        np.tanh((spare - spare[0]) / 5) * present,
        np.tanh((cash - cash[0]) / 2) * present,
        (spare * players / np.maximum(spare.sum(axis=0), 1) - 1) * present,
        np.sqrt(bid) / 2,
        bid > 0,
        now.bidding,
        (bid == highest) & (bid > 0),
        (table[0] - prize) * (bid > 0) / 6,
        np.clip(cash - highest, 0, 8) * now.bidding / 4,
        now.places == now.opener,
        (held + left - size / players) * present / 2,
        (stock - held * middle) / size,
        (samples - middle) * (samples > 0) * (3 / size),
        _lead(guess, now),
        (table - middle) * (table > 0) * (3 / size),
        (table[0] - table[1:]) * (table[1:] > 0) / 6,
        now.unseen,
        (mean - middle) * (3 / size),
        deviation / 4,
        highest / 8,
        left / 4,
        left == CARDS[:3],
        size / 12,
        dealt,
        now.must_top,
        now.challenge,
    )
    return Features(inputs, guess, *_bids(now))


def selling(now: Positions) -> Features:
    present, table, slots = now.present, _real(now.table), hand_slots(len(now.table))
    held, live = _count(now.hands, axis=1), now.hands.any(axis=0)
    total = np.maximum(held.sum(axis=0), 1)
    # In a sale only the order of the products that are still held matters.
    samples = _sample(now.hands, slots)
    strength = (_count(samples & live, axis=2) - 0.5) / total - 0.5
    strength *= held[:, None] > 0
    beaten = _count(samples[0] & (live & ~now.hands[0]), axis=1) / np.maximum(total - held[0], 1)
    order = live.cumsum(axis=0, dtype=np.int16)
    edge = (_real((now.hands * order).sum(axis=1, dtype=np.int16)) - held / 2) / total - held / 2
    mean, deviation = _mean_and_deviation(now.unseen | now.on_table)
    later_mean, later_deviation = _mean_and_deviation(now.unseen)
    sellers, dealt = _count(table > 0), table[0] > 0
    shown = table.sum(axis=0) / np.maximum(sellers, 1)
    takings = held * later_mean + (shown - later_mean) * (held > 0) * dealt
    guess = _real(now.money) + CHECK_STEP * (takings + 2 * edge * deviation)
    gaps, rounds = (table[0] - table[1:]) * (table[1:] > 0), held.max(axis=0)
    inputs = _stack(
        present,
        held > 0,
        held / 4,
        np.minimum(rounds - held, 4) * present / 2,
        3 * strength,
        edge,
        _lead(guess, now),
        2 * beaten - 1,
        (table - mean) * (table > 0) / 6,
        gaps / 6,
        np.minimum(gaps / (later_deviation + 1), 4),
        now.unseen,
        (mean - 12) / 6,
        deviation / 4,
        later_deviation / 4,
        rounds == CARDS[:3],
        _real(now.deck_size) / 12,
        dealt,
        now.challenge,
    )
    products = samples[0].sum(axis=1, dtype=np.int16)
    legal = _slots_by_count(slots)[1].take(held[0].astype(np.intp), axis=1)
    return Features(inputs, guess, SELL + products, legal)


def hand_slots(places: int) -> int:
    """The most products that a hand can hold, at the smallest table that a network serves."""
    return PRODUCTS // min(places, 3)


def ranks(offers: Array) -> Array:
    """How many places offer more than each."""
    return np.asarray((offers > offers[:, None]).sum(axis=1, dtype=np.int16))


def least_free(now: Positions, amounts: Array) -> Array:
    """Each amount, or the next one up that is nobody's bid."""
    for _ in now.bid:
        amounts = amounts + (amounts == now.bid[:, None]).any(axis=0)
    return amounts


def _bids(now: Positions) -> tuple[Array, Array]:
    """Pass, the least bid for each rank, raises, a bid that nobody can top, and everything."""
    own, highest, cash = now.bid[0], now.bid.max(axis=0), now.cash[0]
    floor = np.where(now.must_top & (own > 0), highest, own)
    lower = np.sort(now.bid[1:], axis=0)[-2::-1]
    cheapest = least_free(now, np.vstack([floor, lower]) + 1)
    richest = (now.cash[1:] * now.bidding[1:]).max(axis=0)
    amounts = np.vstack([cheapest, highest - 1, highest + RAISES, richest, cash])
    legal = (amounts > floor) & (amounts <= cash) & (amounts != now.bid[:, None]).all(axis=0)
    legal[1 : len(cheapest)] &= lower > 0
    return np.vstack([np.zeros_like(own), amounts]), np.vstack([own > 0, legal])


@cache
def _slots_by_count(slots: int) -> tuple[Array, Array]:
    """By slot and size of hand: how many products are better than the slot's, and if it is used.

    A hand of any size is stretched from the first slot to the last, so that they all look alike.
    """
    steps = np.maximum(np.arange(PRODUCTS // 2 + 1) - 1, 0)
    slot = np.arange(slots)[:, None]
    better = np.rint(slot * steps / (slots - 1))
    used = np.rint(better * (slots - 1) / np.maximum(steps, 1)) == slot
    return better.astype(np.int8), used


def _sample(hands: Array, slots: int) -> Array:
    """By place, slot and product: whether the slot's product is at least that one."""
    at_least = hands.astype(np.int8)
    for product in reversed(range(PRODUCTS - 1)):
        at_least[:, product] += at_least[:, product + 1]
    better = _slots_by_count(slots)[0].take(at_least[:, 0], axis=1).swapaxes(0, 1)
    return np.asarray(at_least[:, None] > better[:, :, None])


def _lead(guess: Array, now: Positions) -> Array:
    mean = guess.sum(axis=0) / _real(now.players)
    return np.asarray(np.arcsinh((guess - mean) / _real(now.deck_size)) * now.present)


def _mean_and_deviation(cards: Array) -> tuple[Array, Array]:
    count, first, second = _real(CARDS.T ** np.arange(3)[:, None]) @ _real(cards)
    mean, square = first / np.maximum(count, 1), second / np.maximum(count, 1)
    return mean, np.sqrt(np.maximum(square - mean**2, 0))


def _count(flags: Array, axis: int = 0) -> Array:
    return _real(flags.view(np.int8).sum(axis=axis, dtype=np.int8))


def _real(numbers: Array) -> Array:
    return numbers.astype(np.float32)


def _stack(*parts: Array) -> Array:
    return np.concatenate([part.reshape(-1, part.shape[-1]) for part in parts], dtype=np.float32)
