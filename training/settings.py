"""Everything that can be tuned."""

from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True)
class Settings:
    """`tables` has the players, options and number of games of each batch.

    A seat's reward is its score less `rivalry` times the table's mean, and for a win `win_bonus`
    times the deck's size in A$. Pairs are a first and a last value, and the last is reached after
    `decisions`.
    """

    tables: tuple[tuple[int, dict[str, Any], int], ...]
    rivalry: float
    win_bonus: float
    decisions: float
    short_tables: int = 3
    short_games: int = 80
    hidden: tuple[int, ...] = (192, 128, 128)
    steps: int = 20
    minibatch: int = 4096
    trace: float = 0.85
    clip: float = 0.2
    value_weight: float = 2.0
    learning_rate: tuple[float, float] = (2e-3, 2e-4)
    entropy: tuple[float, float] = (0.1, 0.02)
    # The shipped weights are a running average, which moves this far each lesson.
    averaging: float = 0.04
    # The shares of seats that a past self and a plain style take.
    past_share: float = 0.12
    plain_share: float = 0.08
    past_selves: int = 12
    lessons_a_self: int = 100
    # The shares of moves made at random, so that the coach knows what follows people's errors.
    slips: float = 0.015
    blunders: float = 0.004


ANY, CHALLENGE = {"raise_rule": "any"}, {"challenge": True}
SETTINGS = {
    "duel": Settings(
        ((2, {}, 1200), (2, ANY, 200), (2, CHALLENGE, 150), (2, ANY | CHALLENGE, 50)),
        rivalry=1.0,
        win_bonus=4.0,
        decisions=65e6,
    ),
    "crowd": Settings(
        (
            *((3, {}, 250), (3, ANY | CHALLENGE, 80)),
            *((4, {}, 600), (4, ANY, 120), (4, CHALLENGE, 80)),
            *((5, {}, 170), (5, ANY | CHALLENGE, 60)),
            *((6, {}, 180), (6, ANY, 60)),
        ),
        # At 1 it does not mind a bidding war that ruins everyone alike.
        rivalry=0.7,
        win_bonus=1.5,
        decisions=50e6,
    ),
}
RESPONSE = replace(
    SETTINGS["duel"], tables=((2, {}, 1800),), short_tables=0, slips=0, blunders=0, decisions=35e6
)
