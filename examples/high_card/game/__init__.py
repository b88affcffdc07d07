"""High Card: look at your one card, and say in secret whether it is the highest."""

from lemontable.core.game import Game, Level, random_bot
from lemontable.core.options import Options
from lemontable.games.package_descriptor import PackageDescriptor

from .bots import Cautious
from .encoding import HighCardEncoding
from .rules import HighCardEvent, HighCardRules, HighCardView


class HighCard(PackageDescriptor):
    name = "high-card"
    player_counts = range(2, 5)
    view_type = HighCardView
    event_type = HighCardEvent
    bots = {
        "random": Level(random_bot),
        "easy": Level(lambda game, seed: Cautious(seed, least=5)),
        "medium": Level(lambda game, seed: Cautious(seed, least=7)),
    }

    def rules(self, players: int, options: Options, pack: None, version: int) -> HighCardRules:
        return HighCardRules(players)

    def encoding(self, game: Game) -> HighCardEncoding:
        return HighCardEncoding()
