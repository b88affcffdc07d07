"""A game as the rest of the program knows it: a descriptor, and that descriptor set up to play."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, NoReturn, Protocol, runtime_checkable

from msgspec import Struct, to_builtins

from lemontable.core.bot import Bot, Observation, RandomBot
from lemontable.core.chart import Chart
from lemontable.core.dealer import Stack
from lemontable.core.encoding import Act, Encoding
from lemontable.core.errors import Details, SetupError, quoted
from lemontable.core.handicaps import Brake, Preset
from lemontable.core.notation import verb_of
from lemontable.core.options import Option, Options, OptionValue, choose_options
from lemontable.core.pack import Flaw, Pack, read_pack
from lemontable.core.rules import Rules

# A built-in pack's name, or a custom pack in full. None is the game's first, or its fixed deck.
PackSource = str | dict[str, Any] | None


class Guide(Struct, frozen=True):
    """A short first game on a stacked deck. The learner has seat 0, and bots have the rest."""

    players: int
    options: Options
    stack: Stack


class HiddenCards(Struct, frozen=True):
    """Cards that only their holder knows. `held` reads a seat's view, and `verb` plays one."""

    deck: str
    held: Callable[[Any], Sequence[int]]
    verb: str


class Slips(Struct, frozen=True):
    """How teams play on paper, while one person enters their moves on a screen that all can see.

    `asides` are moves that are made in the open, at once, while the slips are being written.
    `options` are those that suit this way best.
    """

    hidden: HiddenCards | None = None
    asides: tuple[str, ...] = ()
    options: Options = {}


def _one_second(move: str) -> float:
    return 1.0


class Level(Struct, frozen=True):
    """A kind of bot. `new` takes the game and a seed.

    `pace` is the seconds that it takes over a move at a table, so that people can follow it.
    A level that has something to load or solve does so in `warm_up`.
    """

    new: Callable[[Game, int], Bot]
    pace: Callable[[str], float] = _one_second
    warm_up: Callable[[Game], None] | None = None


def random_bot(game: Game, seed: int) -> Bot:
    return RandomBot(seed)


class Descriptor(ABC):
    """One game's facts and parts. It holds no state.

    Optional data is an attribute. Optional behaviour is a `Supports…` protocol, defined in the
    layer that calls it: a game inherits the protocol, and callers test for it with `isinstance`.
    """

    name: str
    player_counts: range
    options: tuple[Option, ...] = ()
    view_type: type[Struct]
    event_type: Any
    # Oldest first. A change that would make a record replay differently adds one, and drops none.
    rules_versions: tuple[int, ...] = (1,)
    pack_type: type[Pack] | None = None
    # The built-in packs, which never change. The first is dealt when none is named, and the browser
    # offers the last.
    packs: tuple[str, ...] = ()
    # Weakest first.
    bots: Mapping[str, Level]
    # The level that stands in for people, and that others are measured against.
    usual_level = "medium"
    # Races start on a countdown and have no turn timer or pass-and-play.
    real_time = False
    # The decks whose draws divide play into rounds, in order. A table may wait before each draw.
    round_decks: tuple[str, ...] = ()
    # Whether one deal plays out differently at tables of different sizes, and so cannot compare.
    deal_needs_one_size = False
    # By a move's first word: the seconds for which it must have been legal before a table takes it.
    graces: Mapping[str, float] = {}

    guide: Guide | None = None
    child_preset: Preset | None = None
    # It needs `round_decks`.
    slips: Slips | None = None
    # The name of the module that has the compiled rules. It is a string, because the import
    # contracts allow no path from a descriptor to Numba.
    kernel_module: str | None = None

    @abstractmethod
    def rules(self, players: int, options: Options, pack: Any, version: int) -> Rules[Any, Any]:
        """`pack` is None for a game without packs."""

    @abstractmethod
    def encoding(self, game: Game) -> Encoding:
        """The game as numbered actions and observations."""

    @abstractmethod
    def say(self, message: str, details: Details, language: str = "en") -> str:
        """A message from this game's catalog or the shared one."""

    @abstractmethod
    def built_in_pack(self, name: str) -> Pack: ...

    def team_size(self, options: Options) -> int:
        """How many seats win together without that being a tie."""
        return 1

    def brake(self, options: Options, seat: int) -> Brake | None:
        """What slows this seat at a table, if anything does."""
        return None

    def keeps_turn(self, move: str) -> bool:
        """Whether a move is only a step towards the one that ends its seat's turn."""
        return False

    @property
    def bot_levels(self) -> tuple[str, ...]:
        return tuple(self.bots)

    def level(self, name: str) -> Level:
        if not isinstance(name, str) or name not in self.bots:
            raise SetupError(f"There is no bot {quoted(name)}. Choose {', '.join(self.bots)}.")
        return self.bots[name]

    def warm_up(self, level: str, game: Game) -> None:
        """Load or solve what this level needs, so that its moves in this process are quick."""
        if level in self.bots and (warm_up := self.bots[level].warm_up):
            warm_up(game)

    def grace(self, move: str) -> float:
        return self.graces.get(verb_of(move), 0.0)

    def require[Part](self, part: Part | None, part_name: str) -> Part:
        if part is None:
            self.raise_unsupported(part_name)
        return part

    def raise_unsupported(self, part_name: str) -> NoReturn:
        raise SetupError(f"{self.name} has no {part_name}.")


@runtime_checkable
class SupportsPreview(Protocol):
    def preview_move(self, game: Game, view: Any, move: str) -> object:
        """Return the possible outcomes of the legal `move`, using only its seat's `view`."""


@runtime_checkable
class SupportsRetelling(Protocol):
    def retell(self, game: Game, observation: Observation[Any]) -> list[Act]:
        """Return the history behind `observation`, with blanks for `Encoding.redeal` to fill."""


@runtime_checkable
class SupportsPackCharts(Protocol):
    def create_pack_charts(self, game: Game, seeds: Iterable[int]) -> list[Chart]:
        """Chart how often each of the pack's cards is the best choice, in one game per seed."""


class Setup(NamedTuple):
    """All that it takes to set the same game up again."""

    game: str
    players: int
    options: dict[str, OptionValue]
    pack: PackSource
    version: int


class Game:
    """A descriptor with its player count, options, pack and version of the rules.

    They are all public, and fixed for a match. Without a version, the rules are the newest.
    """

    def __init__(
        self,
        descriptor: Descriptor,
        players: int,
        options: Mapping[str, object],
        pack: Mapping[str, object] | str | None = None,
        version: int | None = None,
    ) -> None:
        counts, versions = descriptor.player_counts, descriptor.rules_versions
        if type(players) is not int or players not in counts:
            raise SetupError(
                f"{descriptor.name} takes {counts[0]} to {counts[-1]} players, "
                f"not {quoted(players)}."
            )
        version = versions[-1] if version is None else version
        if version not in versions:
            raise SetupError(
                f"rules: this record needs version {version} of the rules, and this Lemontable "
                f"has version {' and '.join(map(str, versions))}. Try a newer Lemontable."
            )
        self.descriptor = descriptor
        self.name = descriptor.name
        self.players = players
        self.options = choose_options(descriptor.options, options, players)
        try:
            self.pack, source = _cards(descriptor, pack)
            self.rules = descriptor.rules(players, self.options, self.pack, version)
        except Flaw as flaw:
            raise flaw.worded(descriptor.say) from None
        self.custom_pack = source if isinstance(source, dict) else None
        self.setup = Setup(self.name, players, dict(self.options), source, version)

    def new_bot(self, level: str, seed: int) -> Bot:
        return self.descriptor.level(level).new(self, seed)

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self.descriptor, *self.setup[1:])

    def __str__(self) -> str:
        """The set-up in words, with whatever differs from the usual one."""
        descriptor, pack = self.descriptor, self.setup.pack
        usual = {option.name: option.default for option in descriptor.options}
        given = [f"{name}={value}" for name, value in self.options.items() if value != usual[name]]
        if self.custom_pack is not None:
            given.append("a custom pack")
        elif len(descriptor.packs) > 1:
            given.append(f"pack={pack}")
        return f"{self.name} for {self.players}" + (f" ({', '.join(given)})" if given else "")

    def __repr__(self) -> str:
        return f"<Game {self.name}, {self.players} players, {dict(self.options)}>"


def _cards(
    descriptor: Descriptor, given: Mapping[str, object] | str | None
) -> tuple[Any, PackSource]:
    if descriptor.pack_type is None:
        if given is not None:
            raise SetupError(f"{descriptor.name} is played with a fixed deck, so it takes no pack.")
        return None, None
    if given is None or isinstance(given, str):
        name = descriptor.packs[0] if given is None else given
        if name not in descriptor.packs:
            raise Flaw("pack-unknown", name=quoted(name), known=", ".join(descriptor.packs))
        return descriptor.built_in_pack(name), name
    pack = read_pack(given, descriptor.pack_type, descriptor.name)
    # Its own copy, since the caller may go on to change theirs.
    return pack, to_builtins(pack)
