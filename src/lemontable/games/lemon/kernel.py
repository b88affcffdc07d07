"""The races for Numba: `rules.py`, `uno.py` and `encoding.py` again, over the arrays of `Kernel`.

A set of cards has a bit for each face, and a set of piles has pile N at bit N - 1. A pile is one
number, with a byte for each card, so that a game fits in few lines of the processor's cache.
"""

from collections.abc import Mapping

import numpy as np

from lemontable._kernels.bits import add_one, count, lowest, spread
from lemontable._kernels.compiler import inner
from lemontable._kernels.kernel import (
    HEADER,
    PLAYERS,
    STEPS,
    WAITING,
    WINNERS,
    Floats,
    Ints,
    Kernel,
    Span,
    clockwise,
    from_seat,
    kernel_factory,
)
from lemontable.games.lemon.decks import SET_SIZE
from lemontable.games.lemon.encoding import RaceEncoding
from lemontable.games.lemon.rules import RaceRules

SEATS, MOST_FACES, MOST_PILES = 8, 54, 26
# The actions that follow the drops, the takes and the looks.
REST, CALL, SAY_UNO, CATCH = range(4)

# The setup. SET_OF and KIND_OF have an entry for each face.
SIDES, PILES, FIRST_PILE, FACES, KINDS, UNO, GRACE, SET_OF = range(1, 9)
KIND_OF = SET_OF + MOST_FACES

# The state. MIDDLE is four sets: the faces there at least once, twice, three and four times.
# SETS_UP is two: the kinds that are face up at least once, and twice.
EXPOSED, SAID_UNO, FROZEN, SETS_UP, _, MIDDLE = range(HEADER, HEADER + 6)
# An entry for each seat, or in UNFINISHED for each side. HAND is the held pile, taken out of PILE.
HOLDING, HAND, CARDS, UNFINISHED, CATCH_FROM, PILE = range(
    MIDDLE + SET_SIZE, MIDDLE + SET_SIZE + 6 * SEATS, SEATS
)
DECK = PILE + MOST_PILES


@kernel_factory
def new_kernel(rules: RaceRules, graces: Mapping[str, int]) -> Kernel:
    grace = graces.get("catch", 0)
    encoding, deck = RaceEncoding(rules), rules.deck
    faces, kinds = encoding.cards, encoding.kinds
    first_pile = DECK + len(deck.cards) - SET_SIZE * rules.pile_count * rules.sides
    setup = np.zeros(KIND_OF + MOST_FACES, np.int64)
    setup[:FACES] = len(rules.seats), rules.sides, rules.pile_count, first_pile
    setup[FACES:SET_OF] = len(faces), len(kinds), encoding.uno, grace
    for card, face in faces.items():
        setup[SET_OF + face] = sum({1 << faces[mate] for mate in deck.set_of[card]})
        setup[KIND_OF + face] = kinds[deck.set_of[card]]
    return Kernel(__name__, setup, DECK + len(deck.cards), {"cards": DECK}, {"cards": faces})


@inner
def start(setup: Ints, state: Ints) -> None:
    for place in range(DECK, setup[FIRST_PILE]):
        _add_copy(state, MIDDLE, SET_SIZE, state[place])
    for card in range(SET_SIZE * setup[PILES] * setup[SIDES]):
        pile = PILE + card // SET_SIZE
        state[pile] = state[pile] << 8 | state[setup[FIRST_PILE] + card]
    for side in range(setup[SIDES]):
        state[UNFINISHED + side] = (1 << setup[PILES]) - 1
    state[WAITING] = (1 << setup[PLAYERS]) - 1


@inner
def _add_copy(state: Ints, once: int, most: int, face: int) -> None:
    carry = 1 << face
    for times in range(once, once + most):
        state[times], carry = state[times] | carry, state[times] & carry


@inner
def _take_from_middle(state: Ints, face: int) -> None:
    for times in range(MIDDLE, MIDDLE + SET_SIZE - 1):
        state[times] &= state[times + 1] | ~(1 << face)
    state[MIDDLE + SET_SIZE - 1] &= ~(1 << face)


@inner
def _side(setup: Ints, seat: int) -> int:
    return clockwise(seat, 0, setup[SIDES])


@inner
def _face(pile: int, card: int) -> int:
    return pile >> 8 * card & 0xFF


@inner
def _faces_held(state: Ints, seat: int) -> int:
    faces = 0
    for card in range(SET_SIZE):
        faces |= (card < state[CARDS + seat]) << _face(state[HAND + seat], card)
    return faces


@inner
def _free_piles(setup: Ints, state: Ints, side: int) -> int:
    piles: int = state[UNFINISHED + side] & ~(1 << state[HOLDING + side] >> 1)
    if setup[SIDES] < setup[PLAYERS]:
        piles &= ~(1 << state[HOLDING + side + setup[SIDES]] >> 1)
    return piles


@inner
def legal(setup: Ints, state: Ints, seat: int) -> tuple[Span, ...]:
    side, faces = _side(setup, seat), setup[FACES]
    short = (state[HOLDING + seat] > 0) & (state[CARDS + seat] < SET_SIZE)
    others = (state[CARDS + seat] == SET_SIZE) << REST | (state[UNFINISHED + side] == 0) << CALL
    exposed = state[EXPOSED]
    while exposed:
        racer = lowest(exposed)
        exposed &= exposed - 1
        if racer == seat:
            others |= 1 << SAY_UNO
        elif state[STEPS] >= state[CATCH_FROM + racer]:
            others |= 1 << (CATCH + racer)
    looks = _free_piles(setup, state, side) * (not short)
    spoken = CATCH + setup[PLAYERS] if setup[UNO] else SAY_UNO
    return (
        (0, faces, _faces_held(state, seat)),
        (faces, faces, state[MIDDLE] * short),
        (2 * faces, setup[PILES] + spoken, looks | others << setup[PILES]),
    )


@inner
def play(setup: Ints, state: Ints, seat: int, action: int) -> None:
    side, faces, hand = _side(setup, seat), setup[FACES], state[HAND + seat]
    other = action - 2 * faces - setup[PILES]
    if action < faces:
        dropped = 0
        for card in range(SET_SIZE - 1, -1, -1):
            dropped = card if _face(hand, card) == action else dropped
        before = (1 << 8 * dropped) - 1
        state[HAND + seat] = hand & before | hand >> 8 & ~before
        state[CARDS + seat] -= 1
        _add_copy(state, MIDDLE, SET_SIZE, action)
        return
    if action < 2 * faces:
        state[HAND + seat] = hand << 8 | action - faces
        state[CARDS + seat] += 1
        _take_from_middle(state, action - faces)
    elif other <= REST:
        before_first = PILE + side * setup[PILES] - 1
        if state[HOLDING + seat]:
            state[before_first + state[HOLDING + seat]] = hand
        state[HOLDING + seat] = pile = 0 if other == REST else action - 2 * faces + 1
        state[HAND + seat] = state[before_first + pile] if pile else 0
        state[CARDS + seat] = SET_SIZE if pile else 0
    elif other == CALL:
        for winner in range(side, setup[PLAYERS], setup[SIDES]):
            state[WINNERS] |= 1 << winner
        state[WAITING] = 0
        return
    elif other == SAY_UNO:
        state[EXPOSED] &= ~(1 << seat)
        state[SAID_UNO] |= 1 << seat
    else:
        state[EXPOSED] &= ~(1 << (other - CATCH))
        state[FROZEN] |= 1 << (other - CATCH)
        if not _someone_can_finish(setup, state):
            state[FROZEN] = 0
    if other < 0 and state[CARDS + seat] == SET_SIZE:
        face = _face(state[HAND + seat], 0)
        if _faces_held(state, seat) == setup[SET_OF + face]:
            _finish_pile(setup, state, seat, face)
    _find_waiting(setup, state)


@inner
def _finish_pile(setup: Ints, state: Ints, seat: int, face: int) -> None:
    side = _side(setup, seat)
    state[UNFINISHED + side] &= ~(1 << (state[HOLDING + seat] - 1))
    _add_copy(state, SETS_UP, 2, setup[KIND_OF + face])
    state[HOLDING + seat] = state[HAND + seat] = state[CARDS + seat] = state[FROZEN] = 0
    state[EXPOSED] &= ~(1 << seat)
    if setup[UNO] and count(state[UNFINISHED + side]) == 1:
        state[EXPOSED] |= 1 << seat
        state[CATCH_FROM + seat] = state[STEPS] + setup[GRACE]


@inner
def _find_waiting(setup: Ints, state: Ints) -> None:
    state[WAITING] = ((1 << setup[PLAYERS]) - 1) & ~state[FROZEN]
    if setup[SIDES] < setup[PLAYERS]:
        for seat in range(setup[PLAYERS]):
            side = _side(setup, seat)
            idle = not state[HOLDING + seat] and not _free_piles(setup, state, side)
            if idle and state[UNFINISHED + side]:
                state[WAITING] &= ~(1 << seat)


@inner
def _copies_in_play(setup: Ints, state: Ints, face: int) -> int:
    copies = 0
    for times in range(SET_SIZE):
        copies += state[MIDDLE + times] >> face & 1
    for seat in range(setup[PLAYERS]):
        for pile in range(setup[PILES]):
            if state[UNFINISHED + seat] >> pile & 1 and not state[FROZEN] >> seat & 1:
                cards, size = state[PILE + seat * setup[PILES] + pile], SET_SIZE
                if state[HOLDING + seat] == pile + 1:
                    cards, size = state[HAND + seat], state[CARDS + seat]
                for card in range(size):
                    copies += _face(cards, card) == face
    return copies


@inner
def _someone_can_finish(setup: Ints, state: Ints) -> bool:
    free_piles = plenty = 0
    for seat in range(setup[PLAYERS]):
        if not state[FROZEN] >> seat & 1:
            free_piles |= state[UNFINISHED + seat]
    for face in range(setup[FACES]):
        needed = SET_SIZE // count(setup[SET_OF + face])
        plenty |= (_copies_in_play(setup, state, face) >= needed) << face
        if not setup[SET_OF + face] & ~plenty:
            return free_piles != 0
    return False


@inner
def score(setup: Ints, state: Ints, seat: int) -> int:
    piles: int = setup[PILES] - count(state[UNFINISHED + _side(setup, seat)])
    return piles


@inner
def observe(setup: Ints, state: Ints, seat: int, out: Floats) -> None:
    players, faces, piles = setup[PLAYERS], setup[FACES], setup[PILES]
    out[0] = seat
    spread(out, 1, faces, 0)
    for card in range(SET_SIZE):
        out[1 + _face(state[HAND + seat], card)] += card < state[CARDS + seat]
    spread(out, 1 + faces, faces, state[MIDDLE])
    for times in range(1, SET_SIZE):
        add_one(out, 1 + faces, state[MIDDLE + times])
    at = 1 + 2 * faces
    held, finished = 1 << state[HOLDING + seat] >> 1, ~state[UNFINISHED + _side(setup, seat)]
    spread(out, at, 2 * piles, held | finished << piles)
    at += 2 * piles
    spread(out, at, setup[KINDS], state[SETS_UP])
    add_one(out, at, state[SETS_UP + 1])
    at += setup[KINDS]
    for place in range(players):
        racer = clockwise(seat, place, players)
        out[at + place] = state[HOLDING + racer]
        out[at + players + place] = state[CARDS + racer]
        out[at + 2 * players + place] = score(setup, state, racer)
    if setup[UNO]:
        flags = 0
        for seats in (FROZEN, SAID_UNO, EXPOSED):
            flags = flags << players | from_seat(state[seats], seat, players)
        spread(out, at + 3 * players, 3 * players, flags)
