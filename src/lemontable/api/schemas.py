"""Request and response schemas, from which the client's TypeScript types are generated."""

import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from lemontable.analysis.sums.choices import Sums
from lemontable.classroom.events import LessonMode, NamingPolicy
from lemontable.classroom.roster import RosterOptions
from lemontable.core.handicaps import Preset
from lemontable.core.options import Option, OptionValue
from lemontable.table.events import CurrencySymbol
from lemontable.table.messages import TableMessage


class _RequestBody(Struct, frozen=True, forbid_unknown_fields=True):
    """Rejects unknown fields, so that a field such as `seed` is never silently ignored."""


class NewTable(_RequestBody, frozen=True):
    """`pack_text` is a pack's TOML. `options.pack` is a built-in pack's name or a pack as JSON."""

    game: str
    players: int
    name: str
    options: dict[str, Any] | None = None
    pack_text: str | None = None
    money: CurrencySymbol | None = None


class NewGuidedTable(_RequestBody, frozen=True):
    game: str
    name: str


class NewReplayedTable(_RequestBody, frozen=True):
    record: str
    name: str


class NewRivalTable(_RequestBody, frozen=True):
    """A table for two, against a bot whose name is `rival`."""

    game: str
    name: str
    options: dict[str, OptionValue]
    level: str
    rival: str


class SavedTable(_RequestBody, frozen=True):
    """`code` is the table's original code, and `entries` is its serialized log."""

    code: str
    entries: Annotated[tuple[str, ...], Meta(min_length=1)]


class NewSeat(_RequestBody, frozen=True):
    name: str


class NewClaim(_RequestBody, frozen=True):
    """If `name` is omitted, the seat keeps its current name."""

    seat: int
    name: str | None = None


class StartBody(_RequestBody, frozen=True):
    bots: str | None = None


class ReplayBody(_RequestBody, frozen=True):
    record: str
    seat: int | None = None


class ReviewBody(_RequestBody, frozen=True):
    record: str


class ReviewResponse(Struct, frozen=True):
    """`progress` runs from 0 to 1, and `review` is null until 1. Its type depends on the game."""

    progress: float
    review: Any


class QrBody(_RequestBody, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=400)]


class NewLesson(_RequestBody, frozen=True):
    """`pack_text` is a pack's TOML. `settings` takes the fields of the socket's `set` message.

    `date` defaults to today in the server's time zone.
    """

    game: str
    table_size: int
    options: dict[str, Any] | None = None
    pack_text: str | None = None
    date: datetime.date | None = None
    title: str = ""
    way: LessonMode = "devices"
    preset: str = ""
    settings: dict[str, Any] = {}


class NewClass(NewLesson, frozen=True):
    """A class and its first lesson. `names` is an optional class list."""

    name: str = ""
    language: str = "en"
    names: tuple[str, ...] = ()
    naming: NamingPolicy = "typed"


class NewPupil(_RequestBody, frozen=True):
    """Either a new `name`, or in `pupil` the id of an unclaimed name on the class list."""

    name: str = ""
    pupil: int | None = None


class RosterBody(RosterOptions, frozen=True, forbid_unknown_fields=True):
    """`file` is the class list in Base64. The other fields override automatic detection."""

    file: bytes


class FileBody(_RequestBody, frozen=True):
    file: bytes


class DecodedText(Struct, frozen=True):
    text: str


class SavedClass(FileBody, frozen=True):
    """`class_codes` lists the classes on this backend for which the caller has teacher tokens."""

    class_codes: Annotated[tuple[str, ...], Meta(max_length=1000)] = field(name="held", default=())


class GameQuery(Struct, frozen=True):
    game: Annotated[int | None, Meta(description="Which game, from 1. Default: the latest.")] = None


class WorksheetsBody(_RequestBody, frozen=True):
    """The exercise settings default to those with which the game was played."""

    sums: Sums | None = None


class PlayedGamesQuery(Struct, frozen=True):
    after: Annotated[int, Meta(ge=0)] = 0


class FreeName(Struct, frozen=True):
    id: int
    name: str


class ClassSummary(Struct, frozen=True):
    code: str
    game: str
    language: str
    door_open: bool
    free_names: tuple[FreeName, ...]
    naming: NamingPolicy
    name: str
    lesson: int
    way: LessonMode


class ImportedTable(Struct, frozen=True):
    code: str


class ImportedClass(Struct, frozen=True):
    """`token` is null if the caller already had the class."""

    code: str
    token: str | None


class JoinResponse(Struct, frozen=True):
    token: str


class TableSummary(Struct, frozen=True):
    code: str
    game: str
    pack: Any
    table: TableMessage
    money: str | None


class GameInfo(Struct, frozen=True):
    name: str
    players: tuple[int, ...]
    options: tuple[Option, ...]
    bot_levels: tuple[str, ...]
    real_time: bool
    packs: tuple[str, ...]
    has_pack: bool
    has_guide: bool
    has_previews: bool
    has_coach: bool
    has_sums: bool
    has_puzzles: bool
    child_preset: Preset | None
    # Maps a move's first word to the seconds for which it must be legal before it is accepted.
    graces: dict[str, float]
    # The default options for a projector lesson, or None if the game does not support one.
    projector: dict[str, OptionValue] | None = None


class ServerInfo(Struct, frozen=True):
    """`lan` lists the LAN addresses. `operator` is whether the caller may enable LAN access."""

    games: tuple[GameInfo, ...]
    name_length: int
    lan: list[str] = field(default_factory=list)
    operator: bool = False
    public_url: str | None = None
    take_home: bool = False


class QrCode(Struct, frozen=True):
    """Rows of "1" for dark and "0" for light, without a margin."""

    rows: tuple[str, ...]
