"""The events in a class's log. Each of its tables has a separate log.

The values that events carry are stored as JSON, so a new field needs a default.
application/migrations/ converts between events and stored rows.
"""

import datetime
from typing import Literal

from msgspec import Struct, field

from lemontable.classroom.assessment.marks import Mark, Scale
from lemontable.classroom.homework.assignments import HomeworkChange
from lemontable.core.game import PackSource
from lemontable.core.options import OptionValue
from lemontable.table.events import CurrencySymbol, LogEvent, PlaySettings

# With "together", a round starts when every table is ready. "held" also waits for the teacher.
type Pace = Literal["together", "held", "free"]
# This determines how an unlisted pupil joins: with a typed name, with a typed name that the teacher
# approves, with a generated name, or not at all.
type NamingPolicy = Literal["typed", "approved", "made-up", "listed"]
# "gone" means that the pupil released a name that was neither listed nor used in a game.
AdmissionStatus = Literal["admitted", "waiting", "declined", "gone"]
type LessonMode = Literal["devices", "projector", "paper"]


class Pupil(Struct, frozen=True, omit_defaults=True):
    """`token_hash` is None if the name is unclaimed. Pupils on one device have equal `device`."""

    id: int
    name: str
    token_hash: str | None = field(name="key", default=None)
    device: int | None = None
    removed: bool = False
    listed: bool = False
    admission_status: AdmissionStatus = field(name="standing", default="admitted")

    @property
    def has_joined(self) -> bool:
        return (
            self.admission_status == "admitted" and self.token_hash is not None and not self.removed
        )


class LessonPlan(Struct, frozen=True, omit_defaults=True):
    """`date` is the teacher's local date. `preset` names the ready-made lesson used, if any."""

    id: int
    date: datetime.date
    game: str
    pack: PackSource = None
    rules: int = 1
    title: str = ""
    mode: LessonMode = field(name="way", default="devices")
    preset: str = ""


class Attendance(Struct, frozen=True):
    """The teacher's override of a pupil's attendance at a lesson."""

    lesson: int
    pupil: int
    present: bool


class PupilMerge(Struct, frozen=True):
    duplicate: int
    into: int


class ClassSettings(PlaySettings, frozen=True):
    """The settings of one lesson."""

    options: dict[str, OptionValue]
    table_size: int
    same_deal: bool = True
    bots: str = "medium"
    pace: Pace = "together"
    is_joining_allowed: bool = field(name="door_open", default=True)
    paused: bool = False
    naming: NamingPolicy = "typed"
    money: CurrencySymbol = ""


class Team(Struct, frozen=True):
    """A team occupies one seat in a projector lesson. If `name` is empty, its number is shown."""

    name: str = ""
    pupils: tuple[int, ...] = ()


class ClassTable(Struct, frozen=True):
    """`seats` holds pupil ids, with None for a bot. The secret `seed` determines the deal.

    A `late` table was opened for a latecomer and blocks no other table. If `teams` is set, the
    teams occupy the seats and every item of `seats` is None.
    """

    serial: int
    seats: tuple[int | None, ...]
    seed: str
    late: bool = False
    teams: tuple[Team, ...] = ()


class ClassOpened(LogEvent, frozen=True):
    """`teacher` is the first teacher's token hash."""

    teacher: str
    language: str


class LessonOpened(LogEvent, frozen=True):
    """Releases every name. If `plan` has the current lesson's id, it replaces that lesson."""

    plan: LessonPlan


class LessonInferred(LogEvent, frozen=True):
    """Starts or redates a lesson, and keeps names claimed. Only a migration creates it."""

    plan: LessonPlan


class LessonEdited(LogEvent, frozen=True):
    plan: LessonPlan


class ClassSettingsChanged(LogEvent, frozen=True):
    settings: ClassSettings


class ClassRenamed(LogEvent, frozen=True):
    name: str


class TeacherAdded(LogEvent, frozen=True):
    token_hash: str


class AttendanceChanged(LogEvent, frozen=True):
    overrides: tuple[Attendance, ...]


class MarksChanged(LogEvent, frozen=True):
    marks: tuple[Mark, ...]


class ScaleChanged(LogEvent, frozen=True):
    scale: Scale


class HomeworkChanged(LogEvent, frozen=True):
    change: HomeworkChange


class PupilsMerged(LogEvent, frozen=True):
    merge: PupilMerge


class PupilsChanged(LogEvent, frozen=True):
    """`pupils` holds only the new and modified pupils."""

    pupils: tuple[Pupil, ...]


class GroupsChanged(LogEvent, frozen=True):
    groups: tuple[tuple[int, ...], ...]


class TeamsChanged(LogEvent, frozen=True):
    teams: tuple[Team, ...]


class KeySecretCreated(LogEvent, frozen=True):
    """`secret` seeds the teams' printed card keys."""

    secret: str


class ClassGameStarted(LogEvent, frozen=True):
    pass


class TablesChanged(LogEvent, frozen=True):
    """`tables` holds only the current game's new and modified tables."""

    tables: tuple[ClassTable, ...]


class ClassGameEnded(LogEvent, frozen=True):
    """The teacher ended the game early."""


class ClassReturnedToLobby(LogEvent, frozen=True):
    pass


type ClassEvent = (
    ClassOpened
    | LessonOpened
    | LessonInferred
    | LessonEdited
    | ClassSettingsChanged
    | ClassRenamed
    | TeacherAdded
    | AttendanceChanged
    | MarksChanged
    | ScaleChanged
    | HomeworkChanged
    | PupilsMerged
    | PupilsChanged
    | GroupsChanged
    | TeamsChanged
    | KeySecretCreated
    | ClassGameStarted
    | TablesChanged
    | ClassGameEnded
    | ClassReturnedToLobby
)
