"""Private. Compares bots over the same deals, on one core, many cores or a cluster.

A game follows from the plan and its number alone, and outcomes are counted in order of number. So
the results, and the first fault, are the same wherever the games are played.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from lemontable._api import open_game
from lemontable.core.errors import SetupError
from lemontable.core.handicaps import refuse_handicaps
from lemontable.games import find_game
from lemontable.lab.arena.entrants import find_entrant
from lemontable.lab.arena.games import Plan
from lemontable.lab.arena.tally import Report, Tally
from lemontable.lab.arena.workers import play
from lemontable.lab.race import MOVE_CAP


def new_plan(
    game: str,
    bots: Sequence[str],
    games: int,
    *,
    seed: int = 0,
    options: Mapping[str, Any] | None = None,
    move_cap: int = MOVE_CAP,
    keep_records: bool = False,
) -> Plan:
    """One seat for each of `bots`."""
    counts = find_game(game).player_counts
    if len(bots) not in counts:
        raise SetupError(
            f"Name one bot for each seat, with commas between them: {game} takes {counts[0]} to "
            f"{counts[-1]}, not {len(bots)}."
        )
    chosen = open_game(game, len(bots), options)
    refuse_handicaps(chosen.descriptor.options, chosen.options, "the arena")
    entrants = tuple(find_entrant(label, chosen) for label in bots)
    return Plan(chosen, entrants, games, seed, move_cap, keep_records)


def compare(game: str, bots: Sequence[str], games: int, **choices: Any) -> Report:
    """A whole arena in this process. `choices` are those of `new_plan`."""
    plan = new_plan(game, bots, games, **choices)
    return Tally(plan, play(plan)).report()
