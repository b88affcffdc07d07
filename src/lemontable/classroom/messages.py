"""A class's socket messages, from which the client's types are generated."""

import datetime
from typing import Literal

from msgspec import Struct, field

from lemontable.classroom.assessment.marks import Mark, Scale
from lemontable.classroom.events import AdmissionStatus, ClassSettings, LessonMode, Team
from lemontable.table.commands import Command, Hello, Ping, updates
from lemontable.table.messages import Ack, ErrorMessage, Pong

type ClassPhase = Literal["lobby", "playing", "over"]
type TableStatus = Literal["forming", "playing", "held", "over", "damaged"]


@updates(ClassSettings)
class SetClass(Command, frozen=True, tag="set"):
    """Omitted fields are unchanged.

    `options`, `table_size`, `same_deal` and `bots` can change only in the lobby.
    """


class ChangePupil(Command, frozen=True, tag="pupil"):
    """`unlink` releases the name, so that the pupil can claim it from another device.

    `approved` accepts or declines a name that is awaiting approval.
    """

    pupil: int
    name: str | None = None
    removed: bool | None = None
    unlink: bool = False
    approved: bool | None = None


class AddPupils(Command, frozen=True, tag="add-pupils"):
    """Add `names` to the roster, skipping any that are already in the class."""

    names: tuple[str, ...]


class MergePupils(Command, frozen=True, tag="merge"):
    """Merge two pupils, keeping the name of `into` and the lessons and games of both."""

    duplicate: int
    into: int


class NameClass(Command, frozen=True, tag="name"):
    name: str


class ChangeLesson(Command, frozen=True, tag="lesson"):
    """`present` and `absent` override the attendance inferred from name claims and seats."""

    lesson: int
    date: datetime.date | None = None
    title: str | None = None
    present: tuple[int, ...] = ()
    absent: tuple[int, ...] = ()


class ArrangeTeams(Command, frozen=True, tag="teams"):
    """Edit a projector lesson's teams. Each newly `present` pupil joins the smallest team.

    `name` and `pupil` apply to the team at index `team`. The team count is `table_size`.
    """

    present: tuple[int, ...] = ()
    absent: tuple[int, ...] = ()
    shuffle: bool = False
    team: int | None = None
    name: str | None = None
    pupil: int | None = None


class SetMarks(Command, frozen=True, tag="marks"):
    """Set gradebook marks or the marking scale."""

    marks: tuple[Mark, ...] = ()
    scale: Scale | None = None


class MovePupil(Command, frozen=True, tag="move-pupil"):
    """Move `pupil` to `table`: in exchange for `swap` in the lobby, or replacing a bot in a game.

    `table` is 0-based, and one past the last index creates a table.
    """

    pupil: int
    table: int
    swap: int | None = None


class StartClass(Command, frozen=True, tag="start"):
    pass


class EndClassGame(Command, frozen=True, tag="end"):
    pass


class PlayAgain(Command, frozen=True, tag="again"):
    """Return to the lobby with the same pupils."""


class NextStep(Command, frozen=True, tag="next"):
    """`step` must equal the board's `held_at`, so that a retry cannot skip a round."""

    step: int


class MoveTableOn(Command, frozen=True, tag="move-on"):
    """Have bots finish the round for the awaited seats. A race ends with its current standings."""

    table: int


TeacherRequest = (
    SetClass
    | ChangePupil
    | AddPupils
    | MergePupils
    | NameClass
    | ChangeLesson
    | SetMarks
    | ArrangeTeams
    | MovePupil
    | StartClass
    | EndClassGame
    | PlayAgain
    | NextStep
    | MoveTableOn
)
ClassClientMessage = Hello | Ping | TeacherRequest


class BoardPupil(Struct, frozen=True):
    """`joined` is false if no device has claimed the name."""

    id: int
    name: str
    joined: bool
    online: bool
    removed: bool
    device: int | None


class WaitingName(Struct, frozen=True):
    """An unmoderated name, which the client must hide until the teacher asks to see it."""

    id: int
    name: str


class BoardSeat(Struct, frozen=True):
    """`pupil` is None for a bot. `kept` is true if the seat is reserved for a removed pupil."""

    pupil: int | None
    awaited: bool = False
    stand_in: bool = False
    kept: bool = False
    doing_exercises: bool = field(name="doing_sums", default=False)


class BoardTable(Struct, frozen=True):
    """A table's public status, without cards or scores. `round` counts the draws from `deck`."""

    seats: tuple[BoardSeat, ...]
    status: TableStatus = "forming"
    deck: str | None = None
    round: int = 0
    late: bool = False


class LessonSummary(Struct, frozen=True):
    """`present` has pupil ids. `games` has the class-wide numbers of its finished games."""

    id: int
    number: int
    date: datetime.date
    title: str
    game: str
    mode: LessonMode = field(name="way")
    preset: str
    present: tuple[int, ...]
    games: tuple[int, ...]


class Board(Struct, frozen=True, tag="board"):
    """The teacher's view of the class. `held_at` is set while every table awaits the next step."""

    phase: ClassPhase
    game: str
    language: str
    games_played: int
    settings: ClassSettings
    pupils: tuple[BoardPupil, ...]
    tables: tuple[BoardTable, ...]
    held_at: int | None
    waiting: tuple[WaitingName, ...]
    has_list: bool
    name: str
    lesson: LessonSummary
    # This increases with every entry in the class's log.
    revision: int
    teams: tuple[Team, ...] = ()
    # This names the lesson's pack if it is built in, and is empty otherwise.
    pack: str = ""


class PupilStatus(Struct, frozen=True, tag="place"):
    """A pupil's view of the class. `table` is the code of the table at which they are seated."""

    phase: ClassPhase
    game: str
    language: str
    name: str
    removed: bool
    table: str | None
    table_number: int | None
    table_damaged: bool
    standing: AdmissionStatus
    class_name: str
    money: str


ClassServerMessage = Board | PupilStatus | Ack | ErrorMessage | Pong
