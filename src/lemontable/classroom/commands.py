"""The commands that a class's room accepts, besides the teacher's messages and homework's."""

from msgspec import Struct

from lemontable.classroom.lessons.planning import LessonRequest
from lemontable.core.game import Game


class JoinClass(Struct, frozen=True):
    """Join by a typed name, or by the id of an unclaimed one.

    `peer_token_hash` identifies a pupil who has already joined on the same device.
    """

    token_hash: str
    name_or_id: str | int
    peer_token_hash: str | None


class ReleaseName(Struct, frozen=True):
    token_hash: str | None


class OpenLesson(Struct, frozen=True):
    game: Game
    request: LessonRequest


class AddTeacher(Struct, frozen=True):
    token_hash: str


class CreateKeySecret(Struct, frozen=True):
    """Create the secret that seeds the teams' card keys, unless it exists."""
