"""Converts the shapes that only earlier releases stored."""

import datetime
from typing import Any

import msgspec
from msgspec.structs import replace

from lemontable.application.migrations.rows import ClassRow
from lemontable.classroom.events import LessonInferred, LessonPlan
from lemontable.classroom.lessons.reconciliation import CLASS_POLICY
from lemontable.games import find_game
from lemontable.table.opening import get_default_policy

# In a log without lessons, a gap this long between games starts a new lesson.
LESSON_GAP_SECONDS = 6 * 60 * 60


def decode_row[RowT](body: str, decoder: msgspec.json.Decoder[RowT]) -> RowT:
    try:
        return decoder.decode(body)
    except msgspec.ValidationError:
        return decoder.decode(upgrade_json(body))


def upgrade_json(text: str) -> str:
    """Return a log row or a task file in its current shape."""
    value = msgspec.json.decode(text)
    _add_missing_policy(value)
    _strip_currency_symbol(value)
    return msgspec.json.encode(value).decode()


def _add_missing_policy(row: Any) -> None:
    """Derive a table's `policy` from `in_class` and `kind`, which the first release stored."""
    match row:
        case {"opening": {"game": game} as opening, "seating": _} if "policy" not in opening:
            default_policy = get_default_policy(opening.get("kind", "fresh"), find_game(game))
            opening["policy"] = CLASS_POLICY if opening.get("in_class") else default_policy


def _strip_currency_symbol(value: Any) -> None:
    """Remove the trailing newline that an earlier release's validation let through."""
    match value:
        case (
            {"opening": {"money": str()} as owner}
            | {"settings": {"money": str()} as owner}
            | {"homework": {"assignment": {"task": {"money": str()} as owner}}}
            | {"task": {"money": str()} as owner}
        ):
            owner["money"] = owner["money"].removesuffix("\n")


class LessonInference:
    """Divides a class's games into lessons by their times, until its log opens a lesson itself."""

    def __init__(self) -> None:
        self._plan: LessonPlan | None = None
        self._last_game_at, self._has_games = 0.0, False

    def infer_lesson(self, row: ClassRow, *, is_first: bool) -> list[LessonInferred]:
        """Return the event, if any, that precedes those of `row`. Pass each row once, in order."""
        if row.lesson:
            self._plan = None
        elif is_first and (opening := row.opening):
            self._plan = LessonPlan(1, _to_date(row.at), opening.game, opening.pack, opening.rules)
            self._last_game_at = row.at
            return [LessonInferred(self._plan)]
        elif self._plan and row.replanned and row.replanned.id == self._plan.id:
            self._plan = row.replanned
        elif self._plan and row.new_game:
            plan, had_games, elapsed = self._plan, self._has_games, row.at - self._last_game_at
            self._last_game_at, self._has_games = row.at, True
            if elapsed >= LESSON_GAP_SECONDS:
                plan = replace(plan, id=plan.id + 1, title="") if had_games else plan
                self._plan = replace(plan, date=_to_date(row.at))
                return [LessonInferred(self._plan)]
        return []


def _to_date(timestamp: float) -> datetime.date:
    return datetime.date.fromtimestamp(min(max(timestamp, 86_400), 2**32))
