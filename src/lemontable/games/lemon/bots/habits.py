"""How well each level remembers, and how closely it pays attention."""

from math import inf

from msgspec import Struct


class Habits(Struct, frozen=True):
    # How many looks at other piles it takes, on average, to forget a pile's matching cards...
    matches_span: float
    # ...and its odd ones.
    strays_span: float
    # The chance of missing a useful card in the middle at one glance.
    overlooks: float
    # The chances of being late with its own Uno, and of never noticing a rival's silence.
    forgets_uno: float
    misses_catch: float
    # What each pile of its lead adds to `overlooks`, as with a grown-up playing a child.
    eases_off: float = 0.0
    # Fruitless swaps before it gives up on one, two or three matching cards.
    patience: tuple[int, int, int] = (3, 5, 12)


EASY = Habits(
    matches_span=2,
    strays_span=0.5,
    overlooks=0.4,
    forgets_uno=0.4,
    misses_catch=0.7,
    eases_off=0.25,
)
MEDIUM = Habits(matches_span=7, strays_span=2, overlooks=0.08, forgets_uno=0.15, misses_catch=0.35)
EXPERT = Habits(inf, inf, overlooks=0, forgets_uno=0, misses_catch=0, patience=(2, 7, 26))
