"""Lemonade Stand: plan a day's cups, signs and price against a forecast."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any, cast

from lemontable.analysis.coach import Coach
from lemontable.analysis.debrief import Debriefer, SupportsDebrief
from lemontable.analysis.puzzles import Setter, SupportsPuzzles
from lemontable.analysis.sums.choices import Sums
from lemontable.analysis.sums.exercise import SupportsExercises, Workbook
from lemontable.core.bot import Bot, Observation
from lemontable.core.chart import Chart
from lemontable.core.encoding import Act, Encoding
from lemontable.core.game import (
    Game,
    Guide,
    HiddenCards,
    Level,
    Slips,
    SupportsPackCharts,
    SupportsPreview,
    SupportsRetelling,
    random_bot,
)
from lemontable.core.options import Option, Options
from lemontable.games.lemonade_stand.pack import StandPack
from lemontable.games.lemonade_stand.rules import StandRules
from lemontable.games.lemonade_stand.sales import preview_plan
from lemontable.games.lemonade_stand.view import StandEvent, StandView
from lemontable.games.package_descriptor import PackageDescriptor
from lemontable.games.terminal import SupportsDrawing, TerminalDrawing


def _pace(move: str) -> float:
    # A pause over laying a card would tell the table that one was laid.
    return 0.0 if move.startswith("dollar") else 1.5


def _create_easy(game: Game, seed: int) -> Bot:
    from lemontable.games.lemonade_stand.bots import EasyBot

    return EasyBot(game, seed)


def _create_medium(game: Game, seed: int) -> Bot:
    from lemontable.games.lemonade_stand.bots import MediumBot

    return MediumBot(game, seed)


def _create_expert(game: Game, seed: int) -> Bot:
    from lemontable.games.lemonade_stand.expert import ExpertBot

    return ExpertBot(game, seed)


def _warm_up_expert(game: Game) -> None:
    from lemontable.games.lemonade_stand.expert import warm_up

    warm_up(game)


class LemonadeStand(
    PackageDescriptor,
    SupportsDebrief,
    SupportsDrawing,
    SupportsPuzzles,
    SupportsRetelling,
    SupportsExercises,
    SupportsPackCharts,
    SupportsPreview,
):
    name = "lemonade-stand"
    player_counts = range(1, 9)
    options = (
        Option("start_cents", 25, tuple(range(5, 161, 5))),
        Option("days", 7, tuple(range(1, 12))),
        Option("dollar_effects", True),
    )
    bots = {
        "random": Level(random_bot, _pace),
        "easy": Level(_create_easy, _pace),
        "medium": Level(_create_medium, _pace),
        "expert": Level(_create_expert, _pace, warm_up=_warm_up_expert),
    }
    view_type = StandView
    event_type = StandEvent
    pack_type = StandPack
    packs = ("corner-stand", "summer-fair")
    round_decks = ("weather",)
    slips = Slips(
        HiddenCards("dollars", attrgetter("hand.dollars"), "dollar"),
        asides=("buy",),
        options={"dollar_effects": False},
    )
    kernel_module = f"{__name__}.kernel"
    # A hot day to learn cups and price, a quiet one for signs, and a cool one for a dollar card.
    guide = Guide(2, {"days": 3}, {"weather": [12, 8, 5, 3], "dollars": [3, 1]})

    def rules(self, players: int, options: Options, pack: StandPack, version: int) -> StandRules:
        return StandRules(
            players,
            pack,
            start_cents=int(options["start_cents"]),
            days=int(options["days"]),
            dollar_effects=bool(options["dollar_effects"]),
        )

    def encoding(self, game: Game) -> Encoding:
        from lemontable.games.lemonade_stand.encoding import StandEncoding

        return StandEncoding(cast(StandRules, game.rules))

    def keeps_turn(self, move: str) -> bool:
        return not move.startswith("price")

    def preview_move(self, game: Game, view: StandView, move: str) -> object:
        return preview_plan(game.pack, view, move)

    def create_coach(self, game: Game) -> Coach:
        from lemontable.games.lemonade_stand.coach import GameCoach

        return GameCoach(game)

    def create_debriefer(self, game: Game) -> Debriefer[Any]:
        from lemontable.games.lemonade_stand.debrief import GameDebriefer

        return GameDebriefer(game)

    def create_puzzle_setter(self) -> Setter:
        from lemontable.games.lemonade_stand.puzzles import StandSetter

        return StandSetter()

    def create_drawing(self, game: Game, names: Sequence[str], language: str) -> TerminalDrawing:
        from lemontable.games.lemonade_stand.terminal import Drawing

        return Drawing(game, names, language)

    def retell(self, game: Game, observation: Observation[Any]) -> list[Act]:
        from lemontable.games.lemonade_stand.retelling import retell

        return retell(game, observation)

    def create_workbook(
        self, game: Game, observation: Observation[Any], seat: int, settings: Sums
    ) -> Workbook:
        from lemontable.games.lemonade_stand.sums import workbook

        return workbook(game, observation, seat, settings)

    def create_pack_charts(self, game: Game, seeds: Iterable[int]) -> list[Chart]:
        from lemontable.games.lemonade_stand.report import pack_charts

        return pack_charts(game, seeds)
