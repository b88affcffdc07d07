"""Lemon and Limonada: races to turn every pile into four of a kind."""

from collections.abc import Sequence
from typing import Any, cast

from lemontable.analysis.coach import Coach
from lemontable.analysis.debrief import Debriefer, SupportsDebrief
from lemontable.analysis.puzzles import Setter, SupportsPuzzles
from lemontable.core.bot import Observation
from lemontable.core.encoding import Act, Encoding
from lemontable.core.game import (
    Game,
    Level,
    SupportsRetelling,
    random_bot,
)
from lemontable.core.handicaps import Brake, Preset, names_seat
from lemontable.core.notation import verb_of
from lemontable.core.options import Option, Options
from lemontable.games.lemon.bots.casual import CasualBot
from lemontable.games.lemon.bots.expert import ExpertBot
from lemontable.games.lemon.bots.habits import EASY, EXPERT, MEDIUM
from lemontable.games.lemon.decks import COLOUR_DECK, STANDARD_DECK, Deck
from lemontable.games.lemon.guide import LEMON_GUIDE, LIMONADA_GUIDE
from lemontable.games.lemon.rules import RaceRules
from lemontable.games.lemon.uno import UnoRules
from lemontable.games.lemon.view import RaceEvent, RaceView
from lemontable.games.package_descriptor import PackageDescriptor
from lemontable.games.terminal import SupportsDrawing, TerminalDrawing

# What each kind of move takes `easy`, and any other level. Deciding what to drop is the slow part.
# An Uno that is remembered at all comes inside the grace.
_SECONDS = {
    "look": (3.8, 1.5),
    "rest": (1.5, 0.8),
    "drop": (4.5, 1.8),
    "take": (3.0, 1.1),
    "call": (2.5, 1.0),
    "uno": (1.4, 0.9),
    "catch": (3.0, 1.6),
}


def _slowly(move: str) -> float:
    return _SECONDS[verb_of(move)][0]


def _briskly(move: str) -> float:
    return _SECONDS[verb_of(move)][1]


def _house_rules(deck: Deck, most_players: int) -> tuple[Option, ...]:
    piles, seats = len(deck.sets) - 1, tuple(range(2**most_players))
    return (
        Option("piles", 0, tuple(range(piles // 2 + 1)), pool=piles),
        Option("helped", 0, seats, per_seat=True),
        Option("slowed", 0, seats, per_seat=True),
        Option("wait", 5, tuple(range(1, 31)), needs="slowed"),
    )


def _helped(options: Options, players: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(players) if names_seat(options["helped"], seat))


class _RaceGame(
    PackageDescriptor, SupportsDebrief, SupportsDrawing, SupportsPuzzles, SupportsRetelling
):
    view_type = RaceView
    event_type = RaceEvent
    bots = {
        "random": Level(random_bot, _briskly),
        "easy": Level(lambda game, seed: CasualBot(seed, EASY), _slowly),
        "medium": Level(lambda game, seed: CasualBot(seed, MEDIUM), _briskly),
        "expert": Level(lambda game, seed: ExpertBot(seed, EXPERT), _briskly),
    }
    real_time = True
    kernel_module = f"{__name__}.kernel"

    def brake(self, options: Options, seat: int) -> Brake | None:
        # Takes wait too, or dropping a whole hand at once would buy four swaps.
        slowed = names_seat(options["slowed"], seat)
        return Brake(int(options["wait"]), after="take", holds=("drop", "take")) if slowed else None

    def encoding(self, game: Game) -> Encoding:
        from lemontable.games.lemon.encoding import RaceEncoding

        return RaceEncoding(cast(RaceRules, game.rules))

    def create_coach(self, game: Game) -> Coach:
        from lemontable.games.lemon.coach import GameCoach

        return GameCoach(game)

    def create_debriefer(self, game: Game) -> Debriefer[Any]:
        from lemontable.games.lemon.debrief import GameDebriefer

        return GameDebriefer(game)

    def create_puzzle_setter(self) -> Setter:
        from lemontable.games.lemon.puzzles import RaceSetter

        return RaceSetter()

    def create_drawing(self, game: Game, names: Sequence[str], language: str) -> TerminalDrawing:
        from lemontable.games.lemon.terminal import Drawing

        return Drawing(game, names, language)

    def retell(self, game: Game, observation: Observation[Any]) -> list[Act]:
        from lemontable.games.lemon.retelling import retell

        return retell(game, observation)


class Lemon(_RaceGame):
    name = "lemon"
    player_counts = range(2, 5)
    options = (Option("teams", False, players=(4,)), *_house_rules(STANDARD_DECK, 4))
    child_preset = Preset({"piles": 3, "helped": 1, "slowed": 2, "wait": 14})
    guide = LEMON_GUIDE

    def rules(self, players: int, options: Options, pack: None, version: int) -> RaceRules:
        teams, piles = bool(options["teams"]), int(options["piles"])
        helped = _helped(options, players)
        return RaceRules(players, STANDARD_DECK, teams=teams, piles=piles, helped=helped)

    def team_size(self, options: Options) -> int:
        return 2 if options["teams"] else 1


class Limonada(_RaceGame):
    name = "limonada"
    player_counts = range(2, 9)
    options = _house_rules(COLOUR_DECK, 8)
    child_preset = Preset({"piles": 3, "helped": 1, "slowed": 2, "wait": 15})
    graces = {"catch": 2.0}
    guide = LIMONADA_GUIDE

    def rules(self, players: int, options: Options, pack: None, version: int) -> UnoRules:
        piles, helped = int(options["piles"]), _helped(options, players)
        return UnoRules(players, COLOUR_DECK, piles=piles, helped=helped)
