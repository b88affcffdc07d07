"""Good Deals: buy products at a ranked auction, then sell them in secret."""

from collections.abc import Iterable, Sequence
from functools import partial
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
    Level,
    Slips,
    SupportsPackCharts,
    SupportsRetelling,
    random_bot,
)
from lemontable.core.options import Option, Options
from lemontable.games.good_deals.bots import EasyBot, MediumBot
from lemontable.games.good_deals.pack import PRODUCTS, DealsPack
from lemontable.games.good_deals.rules import START_CASH, DealsRules
from lemontable.games.good_deals.view import DealsEvent, DealsView
from lemontable.games.package_descriptor import PackageDescriptor
from lemontable.games.terminal import SupportsDrawing, TerminalDrawing


def _create_apprentice(expert_share: float, game: Game, seed: int) -> Bot:
    from lemontable.games.good_deals.expert.bot import Apprentice

    return Apprentice(game, seed, expert_share)


def _create_expert(game: Game, seed: int) -> Bot:
    from lemontable.games.good_deals.expert.bot import ExpertBot

    return ExpertBot(game, seed)


def _load_network(game: Game) -> None:
    from lemontable.games.good_deals.expert.network import network_for

    network_for(game.players)


class GoodDeals(
    PackageDescriptor,
    SupportsDebrief,
    SupportsDrawing,
    SupportsPuzzles,
    SupportsRetelling,
    SupportsExercises,
    SupportsPackCharts,
):
    name = "good-deals"
    player_counts = range(2, 7)
    options = (
        Option("challenge", False),
        Option("raise_rule", "top", ("top", "any")),
        Option("rounds", 0, tuple(range(PRODUCTS // 2 + 1)), pool=PRODUCTS, scales="start_cash"),
        Option("start_cash", START_CASH, tuple(range(1, START_CASH + 1))),
    )
    bots = {
        "random": Level(random_bot),
        "easy": Level(lambda game, seed: EasyBot(seed)),
        "medium": Level(lambda game, seed: MediumBot(seed)),
        "clever": Level(partial(_create_apprentice, 0.25), warm_up=_load_network),
        "tricky": Level(partial(_create_apprentice, 0.55), warm_up=_load_network),
        "hard": Level(partial(_create_apprentice, 0.82), warm_up=_load_network),
        "expert": Level(_create_expert, warm_up=_load_network),
    }
    view_type = DealsView
    event_type = DealsEvent
    pack_type = DealsPack
    packs = ("market-street",)
    round_decks = ("products", "checks", "challenges")
    deal_needs_one_size = True
    slips = Slips()
    kernel_module = f"{__name__}.kernel"
    # Six players make the shortest game. The tips rely on each phase's second round being close,
    # and on the others being spread wide.
    guide = Guide(
        players=6,
        options={},
        stack={
            "products": (24, 19, 14, 8, 5, 1, 15, 13, 12, 11, 10, 9, 23, 21, 17, 7, 4, 2),
            "checks": (110, 95, 80, 45, 35, 20, 75, 70, 65, 60, 55, 50, 120, 115, 100, 15, 10, 5),
        },
    )

    def rules(self, players: int, options: Options, pack: DealsPack, version: int) -> DealsRules:
        return DealsRules(
            players,
            pack,
            challenge=bool(options["challenge"]),
            must_top=options["raise_rule"] == "top",
            rounds=int(options["rounds"]),
            start_cash=int(options["start_cash"]),
        )

    def encoding(self, game: Game) -> Encoding:
        from lemontable.games.good_deals.encoding import DealsEncoding

        return DealsEncoding(cast(DealsRules, game.rules))

    def create_coach(self, game: Game) -> Coach:
        from lemontable.games.good_deals.coach import GameCoach

        return GameCoach(game)

    def create_debriefer(self, game: Game) -> Debriefer[Any]:
        from lemontable.games.good_deals.debrief import GameDebriefer

        return GameDebriefer(game)

    def create_puzzle_setter(self) -> Setter:
        from lemontable.games.good_deals.puzzles import DealsSetter

        return DealsSetter()

    def create_drawing(self, game: Game, names: Sequence[str], language: str) -> TerminalDrawing:
        from lemontable.games.good_deals.terminal import Drawing

        return Drawing(game, names, language)

    def retell(self, game: Game, observation: Observation[Any]) -> list[Act]:
        from lemontable.games.good_deals.retelling import retell

        return retell(game, observation)

    def create_workbook(
        self, game: Game, observation: Observation[Any], seat: int, settings: Sums
    ) -> Workbook:
        from lemontable.games.good_deals.sums import workbook

        return workbook(game, observation, seat, settings)

    def create_pack_charts(self, game: Game, seeds: Iterable[int]) -> list[Chart]:
        from lemontable.games.good_deals.report import pack_charts

        return pack_charts(game, seeds)
