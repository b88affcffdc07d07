"""Defines the homework routes' request and response bodies."""

import datetime
from typing import Any, Literal

from msgspec import Struct, field

from lemontable.analysis.sums.choices import Sums
from lemontable.classroom.assessment.marks import Tally


class NewHomework(Struct, frozen=True):
    """Set `game` for a new deal, or `lesson` for a make-up that defaults to its settings."""

    due: datetime.date
    title: str = ""
    game: str = ""
    players: int = 2
    options: dict[str, Any] | None = None
    pack_text: str | None = None
    lesson: int | None = None
    bots: str | None = None
    exercises: Sums | None = field(name="sums", default=None)


class ChangeHomework(Struct, frozen=True):
    """`chosen` is the id of the submission to grade instead of that pupil's others."""

    due: datetime.date | None = None
    closed: bool | None = None
    chosen: int | None = None
    discarded: int | None = None
    deleted: bool = False


class TaskSummary(Struct, frozen=True):
    """For a make-up, `lesson` is the number of the missed lesson."""

    task_id: str = field(name="mark")
    title: str
    game: str
    due: datetime.date
    lesson: int | None = None


class PupilName(Struct, frozen=True):
    id: int
    name: str


class HomeworkListing(Struct, frozen=True):
    """This is visible to anyone with the class code, so it omits who has submitted."""

    id: int
    about: TaskSummary
    names: tuple[PupilName, ...]


class OpenHomework(Struct, frozen=True):
    class_name: str
    language: str
    homework: tuple[HomeworkListing, ...]


class SubmissionSummary(Struct, frozen=True):
    """`twins` names the other pupils who submitted an identical record, including its timings."""

    id: int
    day: datetime.date
    late: bool
    by_file: bool
    counts: bool
    exercises: Tally = field(name="sums")
    odd_moves: int
    twins: tuple[str, ...]


class PupilHomework(PupilName, frozen=True):
    begun: int
    hand_ins: tuple[SubmissionSummary, ...]


class AssignmentProgress(Struct, frozen=True):
    id: int
    about: TaskSummary
    closed: bool
    pupils: tuple[PupilHomework, ...]


class ClassHomework(Struct, frozen=True):
    homework: tuple[AssignmentProgress, ...]


class TaskDownload(Struct, frozen=True):
    file: str
    link: str


class SubmissionUpload(Struct, frozen=True):
    """`pupil` identifies the author if the name in `file` is ambiguous or unknown."""

    file: bytes
    pupil: int | None = None


class UploadResult(Struct, frozen=True):
    """The result of uploading a submission.

    `outcome` is "spare" if another of the pupil's submissions is graded instead. It is "whose" if
    nothing was stored, and the upload must be repeated with a pupil from `names`.
    """

    outcome: Literal["counts", "spare", "odd", "known", "whose"]
    name: str
    names: tuple[PupilName, ...] = ()


class TaskUpload(Struct, frozen=True):
    file: bytes = b""
    link: str = ""
    name: str = ""


class TaskPreview(Struct, frozen=True):
    class_name: str
    about: TaskSummary


class StartHomework(Struct, frozen=True):
    pupil: int


class FinishHomework(Struct, frozen=True):
    day: datetime.date


class SubmissionReceipt(Struct, frozen=True):
    """If `delivered` is false, the pupil must still give `file` to the teacher."""

    delivered: bool
    name: str
    file: str
