"""The socket's message about exercises. It never holds the open question's answer."""

from typing import Literal

from msgspec import Struct

from lemontable.analysis.review import Phrase
from lemontable.analysis.sums.exercise import Takings

LineStatus = Literal["given", "asked", "right", "shown"]


class ExerciseLineView(Struct, frozen=True):
    label: Phrase
    value: int | None
    money: bool
    signed: bool
    mark: LineStatus
    working: str


class OpenQuestion(Struct, frozen=True):
    """`hints` refer to `wrong`, the last answer submitted."""

    question: str
    ask: Phrase
    wrong: int | None
    hints: tuple[Phrase, ...]
    tries_left: int


class ExerciseView(Struct, frozen=True):
    """An exercise up to its open question. `table` is the data for exit questions."""

    id: str
    title: Phrase
    table: tuple[Takings, ...]
    lines: tuple[ExerciseLineView, ...]
    questions: int
    asking: OpenQuestion | None
    cut_short: bool


class BusySeat(Struct, frozen=True):
    """The viewer's events from index `at` onward would reveal this seat's answers."""

    seat: int
    at: int
    deadline: float | None


class ExercisesMessage(Struct, frozen=True, tag="sums"):
    """Sent before the state that it refers to. `done` is the exercise before `doing`."""

    game_number: int
    busy: tuple[BusySeat, ...]
    doing: ExerciseView | None
    done: ExerciseView | None
