"""Creates, edits and lists a class's lessons."""

import datetime
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from lemontable.classroom import events as ev
from lemontable.classroom import messages
from lemontable.classroom.events import (
    Attendance,
    ClassEvent,
    ClassSettings,
    LessonMode,
    LessonPlan,
    NamingPolicy,
)
from lemontable.classroom.state import ClassState
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.game import Game
from lemontable.core.limits import Limits
from lemontable.core.reading import explain
from lemontable.table.commands import get_changes
from lemontable.table.names import clean_name
from lemontable.table.opening import validate_bot_level

MAX_LESSONS = 500


class LessonRequest(Struct, frozen=True, kw_only=True):
    """The parameters of a new lesson. `settings` holds fields of the `set` message."""

    date: datetime.date
    title: str = ""
    mode: LessonMode = "devices"
    preset: str = ""
    settings: Mapping[str, Any] = {}


def clean_label(text: str, limits: Limits) -> str:
    """Normalize a class name or lesson title, which may be empty."""
    return clean_name(text, limits.name_length) if text.strip() else ""


def build_lesson_plan(id: int, game: Game, request: LessonRequest, limits: Limits) -> LessonPlan:
    if request.mode == "projector" and game.descriptor.slips is None:
        raise RequestError(ErrorCode.NO_SLIPS)
    title, preset = clean_label(request.title, limits), clean_label(request.preset, limits)
    pack, rules = game.setup.pack, game.setup.version
    return LessonPlan(id, request.date, game.name, pack, rules, title, request.mode, preset)


def build_settings(game: Game, request: LessonRequest, naming: NamingPolicy) -> ClassSettings:
    fields = {**request.settings, "type": "set", "id": "lesson"}
    try:
        update = msgspec.convert(fields, messages.SetClass)
    except msgspec.ValidationError as error:
        problem = explain(error, messages.SetClass)
        raise RequestError(ErrorCode.BAD_REQUEST, problem=problem) from None
    bots = game.descriptor.usual_level
    defaults = ClassSettings(dict(game.options), game.players, bots=bots, naming=naming)
    settings = replace(defaults, **get_changes(update, defaults))
    # `game` already determines `options` and `table_size`.
    settings = replace(settings, options=defaults.options, table_size=defaults.table_size)
    validate_settings(settings, game)
    return settings


def validate_settings(settings: ClassSettings, game: Game) -> None:
    validate_bot_level(game, settings.bots)
    settings.validate(game.descriptor)


def validate_naming(naming: NamingPolicy, *, has_list: bool) -> None:
    if naming == "listed" and not has_list:
        raise RequestError(ErrorCode.LIST_NEEDED)


def create_lesson(
    state: ClassState, game: Game, request: LessonRequest, limits: Limits
) -> list[ClassEvent]:
    if len(state.lessons) >= MAX_LESSONS:
        raise RequestError(ErrorCode.TOO_MANY_LESSONS, most=MAX_LESSONS)
    id = state.lesson.plan.id + (not state.lesson.is_unused)
    settings = build_settings(game, request, state.settings.naming)
    settings = replace(settings, money=request.settings.get("money", state.settings.money) or "")
    validate_naming(settings.naming, has_list=bool(state.pupils))
    plan = build_lesson_plan(id, game, request, limits)
    return [ev.LessonOpened(plan), ev.ClassSettingsChanged(settings)]


def change_lesson(
    state: ClassState, request: messages.ChangeLesson, limits: Limits
) -> list[ClassEvent]:
    plan = state.get_lesson(request.lesson).plan
    title = plan.title if request.title is None else clean_label(request.title, limits)
    new_plan = replace(plan, date=request.date or plan.date, title=title)
    overrides = [(id, True) for id in request.present] + [(id, False) for id in request.absent]
    attendance = tuple(
        Attendance(plan.id, state.get_pupil(id).id, is_present) for id, is_present in overrides
    )
    changed = ev.AttendanceChanged(attendance)
    return [changed] if new_plan == plan else [ev.LessonEdited(new_plan), changed]


def set_marks(state: ClassState, request: messages.SetMarks) -> list[ClassEvent]:
    for mark in request.marks:
        state.get_pupil(mark.pupil)
        if mark.lesson is not None:
            state.get_marksheet(mark.column)
        elif mark.kind == "paper":
            raise RequestError(ErrorCode.NO_UNIT_PAPER)
    changed = ev.MarksChanged(request.marks)
    return [changed, ev.ScaleChanged(request.scale)] if request.scale else [changed]


def summarize_lessons(state: ClassState, finished_count: int) -> tuple[messages.LessonSummary, ...]:
    """Summarize every lesson, listing only the class's first `finished_count` games."""
    summaries, game_count = [], 0
    for number, lesson in enumerate(state.lessons, 1):
        plan, first_number, game_count = lesson.plan, game_count + 1, game_count + len(lesson.games)
        summaries.append(
            messages.LessonSummary(
                id=plan.id,
                number=number,
                date=plan.date,
                title=plan.title,
                game=plan.game,
                mode=plan.mode,
                preset=plan.preset,
                present=tuple(sorted(lesson.attendees & state.pupils.keys())),
                games=tuple(range(first_number, min(game_count, finished_count) + 1)),
            )
        )
    return tuple(summaries)
