"""From what one seat knows to a whole match that it cannot tell from the real one.

A game retells the seat's events as a history with blanks, and its encoding guesses at the blanks.
"""

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from lemontable.core.bot import Observation
from lemontable.core.dealer import shuffle
from lemontable.core.encoding import Act
from lemontable.core.errors import SetupError
from lemontable.core.game import Game, SupportsRetelling
from lemontable.core.match import Match, Stopped
from lemontable.core.rules import Card

# A guess fails only if it would have brought a hidden card to light, which few do.
MOST_GUESSES = 2_000


def sample[Kind: Match](
    game: Game, observation: Observation[Any], seed: int, kind: type[Kind]
) -> Kind:
    if not isinstance(game.descriptor, SupportsRetelling):
        game.descriptor.raise_unsupported("way to sample a match")
    retell = game.descriptor.retell
    encoding, chance = game.descriptor.encoding(game), random.Random(f"{seed}/sample")
    seat, events = observation.seat, tuple(observation.events)
    stopped = bool(events) and isinstance(events[-1], Stopped)
    try:
        told = retell(game, replace(observation, events=events[:-1] if stopped else events))
        for _ in range(MOST_GUESSES):
            guess = encoding.redeal(told, seat, chance)
            deal = shuffle(game.rules.decks, chance.getrandbits(128), _drawn(told, guess))
            match = kind(game, deal)
            if not _follows(match, guess):
                continue
            if stopped:
                match.stop()
            if match.events(seat) != events:
                continue
            if match.view(seat) == observation.view:
                return match
            break
    except LookupError, ValueError:
        pass  # Another set-up's events name cards and seats that this one lacks.
    raise SetupError(
        f"No match of {game} gives this observation. It must come from a game with the same "
        "players, options and pack, and hold all of its seat's events from the start."
    )


def _drawn(told: Sequence[Act], guess: Sequence[Act]) -> dict[str, list[Card]]:
    drawn: dict[str, list[Card]] = defaultdict(list)
    decks = [act.deck for act in told if act.seat is None]
    for deck, act in zip(decks, [act for act in guess if act.seat is None], strict=True):
        drawn[deck] += act.cards
    return drawn


def _follows(match: Match, history: Sequence[Act]) -> bool:
    for act in history:
        if act.seat is not None:
            if act.move not in match.moves(act.seat):
                return False
            match.play(act.seat, act.move)
    return True
