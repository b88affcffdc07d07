"""The compiled loops behind `Batch`, written once and compiled for each game's kernel.

They mirror `race.py`: chance picks a race's mover, its last action is `wait`, and it is stopped at
the move cap. In other games the lowest waiting seat moves, and `move_cap` is 0.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from lemontable._kernels.bits import ALL, count, lowest, nth, prefetch, spread
from lemontable._kernels.compiler import compiled, inner
from lemontable._kernels.kernel import (
    PLAYERS,
    STEPS,
    WAITING,
    WINNERS,
    Floats,
    Ints,
    Span,
)
from lemontable._kernels.randomness import Randomness, below, shuffle

type Flags = NDArray[np.bool_]
# The setup, a state with its decks in order, where each deck starts and stops, whether it is a
# race, and how many numbers an observation and a mask have.
Table = tuple[Ints, Ints, Ints, bool, int, int]
# A row for each game: its state, chance, mover and legal actions, the action, and then a `Step`.
type Games = tuple[
    Ints, Randomness, Ints, Ints, Ints, Floats, Flags, Ints, Floats, Flags, Flags, Ints
]

# These stand for a game's kernel module, and a table that is compiled in: see `compiled_for`.
game: Any = None
constant: Any = None

_ROWS_AHEAD = 2
_A_CACHE_LINE = 8
# A state ends with its decks, which most moves leave alone.
_MOST_TO_PREFETCH = 64


@inner
def _shuffle_up(state: Ints, undealt: Ints, decks: Ints, randomness: Randomness) -> None:
    for place in range(len(undealt)):
        state[place] = undealt[place]
    for deck in range(len(decks)):
        shuffle(state, decks[deck, 0], decks[deck, 1], randomness)


@inner
def _mover(waiting: int, racing: bool, randomness: Randomness) -> int:
    if not racing:
        return lowest(waiting)
    place = below(randomness, count(waiting))
    return nth(waiting, place) if waiting & (waiting + 1) else place


@inner
def _any_of(spans: tuple[Span, ...], randomness: Randomness) -> int:
    choices = 0
    for _, size, bits in spans:
        choices += size if bits == ALL else count(bits)
    left = below(randomness, choices)
    start = members = place = 0
    for first, size, bits in spans:
        if left >= 0:
            start, members, place = first, bits, left
        left -= size if bits == ALL else count(bits)
    return start + (place if members == ALL else nth(members, place))


@compiled
def first_illegal(allowed: Ints, actions: Ints) -> int:
    """`allowed` has a row of words for each game, and in them a bit for each legal action."""
    for row in range(len(actions)):
        word = actions[row] >> 6
        if not 0 <= word < allowed.shape[1] or not allowed[row, word] >> (actions[row] & 63) & 1:
            return row
    return -1


@inner
def _below(limit: int) -> int:
    """The set of those numbers from 0 to 63 that are below any limit."""
    return ALL if limit > 63 else ~(ALL << max(limit, 0))


@inner
def _word(spans: tuple[Span, ...], start: int) -> int:
    """The legal actions among the 64 from `start`."""
    word = 0
    for first, size, bits in spans:
        place = first - start
        moved = bits << (place & 63) if place >= 0 else bits >> min(-place, 63)
        word |= moved & _below(place + size) & -(place < 64)
    return word


@inner
def _share_out(scores: Ints, winners: int, shares: Floats) -> None:
    if not winners:
        best = scores[0]
        for score in scores:
            best = max(best, score)
        for seat in range(len(scores)):
            winners |= (scores[seat] == best) << seat
    for seat in range(len(scores)):
        shares[seat] = (winners >> seat & 1) / count(winners)


@inner
def _within(number: int, limit: int) -> int:
    """One check here spares one at each use."""
    if not 0 <= number < limit:
        raise IndexError("no such seat or action")
    return number


def advance(table: Table, move_cap: int, games: Games) -> None:
    """Make each game's move, deal again where it ends, and show the next mover its position.

    All in one pass, so that a game is fetched from memory once. With no actions, it only deals.
    """
    setup, undealt, decks, racing, numbers, choices = table if constant is None else constant
    states, randomness, movers, allowed, actions = games[:5]
    observations, masks, seats, shares, done, capped, scores = games[5:]
    rows, players, words = len(states), setup[PLAYERS], (choices + 63) >> 6
    # Said once here, so that the compiler can drop most of the bounds checks below.
    if (
        states.shape != (rows, len(undealt))
        or allowed.shape != (rows, words)
        or observations.shape != (rows, numbers)
        or masks.shape != (rows, choices)
        or scores.shape != (rows, players)
        or shares.shape != (rows, players)
        or not rows == len(randomness) == len(movers) == len(seats) == len(done) == len(capped)
    ):
        raise IndexError("the arrays do not fit the table")
    wait = choices - 1 if racing else -1
    for row in range(rows):
        state, own_luck = states[row], randomness[row : row + 1]
        for place in range(0, min(len(undealt), _MOST_TO_PREFETCH), _A_CACHE_LINE):
            prefetch(states, (row + _ROWS_AHEAD) * len(undealt) + place)
        done[row] = capped[row] = False
        for seat in range(players):
            scores[row, seat] = shares[row, seat] = 0
        if len(actions):
            state[STEPS] += 1
            if actions[row] != wait:
                mover = _within(movers[row], players)
                game.play(setup, state, mover, _within(actions[row], choices))
            for seat in range(players):
                scores[row, seat] = game.score(setup, state, seat)
            if not state[WAITING] or state[STEPS] == move_cap:
                done[row], capped[row] = True, state[WAITING] != 0
                _share_out(scores[row], state[WINNERS], shares[row])
        if done[row] or not len(actions):
            _shuffle_up(state, undealt, decks, own_luck)
            game.start(setup, state)

        mover = _within(_mover(state[WAITING], racing, own_luck), players)
        movers[row] = seats[row] = mover
        spans = game.legal(setup, state, mover)
        for word in range(words):
            start = 64 * word
            allowed[row, word] = legal = _word(spans, start) | (wait >> 6 == word) << (wait & 63)
            spread(masks[row], start, min(choices - start, 64), legal)
        game.observe(setup, state, mover, observations[row])


def play_out(
    table: Table, move_cap: int, randomness: Randomness, scores: Ints, decisions: Ints, state: Ints
) -> None:
    """Play a whole game at random for each row. Nobody waits. `state` is scratch space."""
    setup, undealt, decks, racing, _, _ = table if constant is None else constant
    for row in range(len(randomness)):
        own_luck = randomness[row : row + 1]
        _shuffle_up(state, undealt, decks, own_luck)
        game.start(setup, state)
        while state[WAITING] and (not racing or state[STEPS] < move_cap):
            seat = _mover(state[WAITING], racing, own_luck)
            action = _any_of(game.legal(setup, state, seat), own_luck)
            state[STEPS] += 1
            game.play(setup, state, seat, action)
        decisions[row] = state[STEPS]
        for seat in range(setup[PLAYERS]):
            scores[row, seat] = game.score(setup, state, seat)
