"""A game among bots alone, for measuring. A race needs a model of time, and so the arena."""

from collections.abc import Sequence

from lemontable.core.bot import Bot
from lemontable.core.dealer import shuffle
from lemontable.core.game import Game
from lemontable.core.match import Match


def play_alone(game: Game, bots: Sequence[Bot], seed: int) -> Match:
    match = Match(game, shuffle(game.rules.decks, seed, None))
    while match.waiting:
        seat = match.waiting[0]
        match.play(seat, bots[seat].choose(match.observe(seat)))
    return match
