"""Private. The list of games. Nothing outside this folder names one."""

from collections.abc import Mapping
from functools import lru_cache, partial

from lemontable.core import record
from lemontable.core.errors import SetupError, quoted
from lemontable.core.game import Game
from lemontable.core.options import OptionValue
from lemontable.games.good_deals import GoodDeals
from lemontable.games.lemon import Lemon, Limonada
from lemontable.games.lemonade_stand import LemonadeStand
from lemontable.games.package_descriptor import PackageDescriptor

_IN_ORDER: tuple[PackageDescriptor, ...] = (
    LemonadeStand(),
    GoodDeals(),
    Lemon(),
    Limonada(),
)
GAMES = {game.name: game for game in _IN_ORDER}


def find_game(name: str) -> PackageDescriptor:
    if not isinstance(name, str) or name not in GAMES:
        raise SetupError(f"There is no game {quoted(name)}. Choose {', '.join(GAMES)}.")
    return GAMES[name]


def set_up(
    name: str,
    players: int,
    options: Mapping[str, object],
    pack: Mapping[str, object] | str | None = None,
    version: int | None = None,
) -> Game:
    descriptor = find_game(name)
    if isinstance(pack, Mapping) or not all(isinstance(v, OptionValue) for v in options.values()):
        return Game(descriptor, players, options, pack, version)
    # The type is part of the key because 1 == True, and only one of them may be allowed.
    typed = tuple((option, value, type(value)) for option, value in options.items())
    newest = descriptor.rules_versions[-1]
    return _shared(descriptor, players, typed, pack, newest if version is None else version)


@lru_cache(maxsize=128)
def _shared(
    descriptor: PackageDescriptor,
    players: int,
    options: tuple[tuple[str, object, type], ...],
    pack: str | None,
    version: int,
) -> Game:
    """Rules keep tables of their moves, which every match with one set-up can share."""
    return Game(descriptor, players, {name: value for name, value, _ in options}, pack, version)


read_match = partial(record.read_match, set_up)
