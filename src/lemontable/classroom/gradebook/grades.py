"""Computes marks by pupil, skill and lesson. Scores and luck never affect them."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from lemontable.analysis.sums.skills import SKILLS, Skill, SkillId
from lemontable.classroom.assessment.marks import (
    FULL_MARKS,
    ColumnId,
    LessonColumn,
    Marksheet,
    Scale,
    Tally,
    encode_column_id,
)
from lemontable.classroom.events import Pupil
from lemontable.classroom.homework.assignments import Homework
from lemontable.classroom.state import ClassState
from lemontable.table.exercises.first_attempts import FirstAttempt
from lemontable.table.names import get_name_sort_key

# With fewer attempts, a single error or guess would determine the mark.
MIN_ATTEMPTS = 3

type SubmissionStatus = Literal["on-time", "late", "missing"]


class Evidence(Struct, frozen=True):
    """One pupil's performance in one game. `decisions` tallies their good decisions."""

    column: ColumnId
    pupil: int
    attempts: tuple[FirstAttempt, ...]
    decisions: Tally


class Grades(Struct, frozen=True, kw_only=True):
    """A pupil's grades for one column or for the unit. Marks are in thousandths.

    `mark` is the effective mark: `given` if set, otherwise `suggested`. `present` is None for the
    unit, for homework, if no attendance was taken, and for a lesson that predates the pupil.
    `handed` is the status of the homework, or of the lesson's make-up if one was submitted. `team`
    names the pupil's team, whose worksheet determines the `paper` mark.
    """

    present: bool | None = None
    handed: SubmissionStatus | None = None
    team: str | None = None
    skills: dict[SkillId, Tally]
    exercises: Tally = field(name="sums")
    decisions: Tally
    paper: int | None = None
    suggested: int | None
    given: int | None
    mark: int | None


class PupilGrades(Struct, frozen=True):
    id: int
    name: str
    absences: int
    lessons: tuple[Grades, ...]
    unit: Grades


class LessonHeading(Struct, frozen=True):
    """A column heading. `skills` lists the skills that any pupil attempted in the column.

    Homework and lessons are numbered separately.
    """

    id: int
    number: int
    date: datetime.date
    title: str
    game: str
    skills: tuple[SkillId, ...] = ()
    homework: bool = False


class Gradebook(Struct, frozen=True):
    """A class's grades. `unstudied` counts the tables that the coach has not yet analyzed."""

    name: str
    scale: Scale
    skills: tuple[Skill, ...]
    lessons: tuple[LessonHeading, ...]
    pupils: tuple[PupilGrades, ...]
    unstudied: int


class _Column(Struct, frozen=True):
    id: ColumnId
    heading: LessonHeading
    marks: Marksheet
    attendance: dict[int, bool]
    handed: dict[int, SubmissionStatus]
    teams: dict[int, str] = {}


def build_gradebook(state: ClassState, evidence: Iterable[Evidence], unstudied: int) -> Gradebook:
    evidence_by_cell: dict[tuple[ColumnId, int], list[Evidence]] = defaultdict(list)
    for item in evidence:
        evidence_by_cell[item.column, item.pupil].append(item)
    columns = _build_columns(state)

    def build_pupil_grades(pupil: Pupil) -> PupilGrades:
        lessons = tuple(
            _build_lesson_grades(column, pupil.id, evidence_by_cell[column.id, pupil.id])
            for column in columns
        )
        absences = sum(grades.present is False for grades in lessons)
        unit = _build_unit_grades(lessons, state.unit_marks.get(pupil.id, "given"))
        return PupilGrades(pupil.id, pupil.name, absences, lessons, unit)

    members = [pupil for pupil in state.pupils.values() if not pupil.removed]
    members.sort(key=lambda pupil: get_name_sort_key(pupil.name))
    pupils, headings = tuple(map(build_pupil_grades, members)), []
    for index, column in enumerate(columns):
        skills = _list_attempted_skills([pupil.lessons[index] for pupil in pupils])
        headings.append(replace(column.heading, skills=tuple(skill.id for skill in skills)))
    skills = _list_attempted_skills([pupil.unit for pupil in pupils])
    return Gradebook(state.name, state.scale, skills, tuple(headings), pupils, unstudied)


def _build_columns(state: ClassState) -> list[_Column]:
    """Return the lessons in order, inserting each homework by its due date."""
    assignments, columns = state.homework.by_id.values(), []
    statuses = {homework.column: _get_submission_statuses(homework) for homework in assignments}
    id: ColumnId
    for number, lesson in enumerate(state.lessons, 1):
        plan, attendance = lesson.plan, lesson.get_attendance(state.pupils)
        id = LessonColumn(plan.id)
        heading = LessonHeading(encode_column_id(id), number, plan.date, plan.title, plan.game)
        columns.append(
            _Column(id, heading, lesson.marks, attendance, statuses.get(id, {}), lesson.team_names)
        )
    for number, homework in enumerate(state.homework.list_numbered(), 1):
        id, task = homework.column, homework.plan.task
        heading = LessonHeading(
            encode_column_id(id), number, task.due, task.title, task.header.game, homework=True
        )
        indexes = (n for n, column in enumerate(columns, 1) if column.heading.date <= task.due)
        index = max(indexes, default=0)
        columns.insert(index, _Column(id, heading, homework.marks, {}, statuses[id]))
    return columns


def _get_submission_statuses(homework: Homework) -> dict[int, SubmissionStatus]:
    submissions = homework.get_graded_submissions().items()
    return {pupil: "late" if homework.is_late(item) else "on-time" for pupil, item in submissions}


def _build_lesson_grades(column: _Column, pupil: int, evidence: Sequence[Evidence]) -> Grades:
    attempts = (attempt for item in evidence for attempt in item.attempts)
    skills = _sum_by_skill((attempt.skill, Tally(int(attempt.right), 1)) for attempt in attempts)
    exercises, paper = _sum_tallies(skills.values()), column.marks.get(pupil, "paper")
    exercise_mark = None
    if exercises.of >= MIN_ATTEMPTS:
        exercise_mark = _divide_and_round(exercises.right * FULL_MARKS, exercises.of)
    suggested, given = _average_marks([exercise_mark, paper]), column.marks.get(pupil, "given")
    return Grades(
        present=column.attendance.get(pupil),
        handed=column.handed.get(pupil, "missing" if column.heading.homework else None),
        team=column.teams.get(pupil) if column.attendance.get(pupil) else None,
        skills=skills,
        exercises=exercises,
        decisions=_sum_tallies(item.decisions for item in evidence),
        paper=paper,
        suggested=suggested,
        given=given,
        mark=suggested if given is None else given,
    )


def _build_unit_grades(lessons: Sequence[Grades], given: int | None) -> Grades:
    suggested = _average_marks([grades.mark for grades in lessons])
    return Grades(
        skills=_sum_by_skill(pair for grades in lessons for pair in grades.skills.items()),
        exercises=_sum_tallies(grades.exercises for grades in lessons),
        decisions=_sum_tallies(grades.decisions for grades in lessons),
        suggested=suggested,
        given=given,
        mark=suggested if given is None else given,
    )


def _list_attempted_skills(all_grades: Sequence[Grades]) -> tuple[Skill, ...]:
    attempted_ids = {id for grades in all_grades for id in grades.skills}
    return tuple(skill for skill in SKILLS if skill.id in attempted_ids)


def _sum_by_skill(tallies: Iterable[tuple[SkillId, Tally]]) -> dict[SkillId, Tally]:
    totals: dict[SkillId, Tally] = {}
    for skill, tally in tallies:
        totals[skill] = _sum_tallies([totals.get(skill, Tally()), tally])
    return totals


def _sum_tallies(tallies: Iterable[Tally]) -> Tally:
    tally_list = list(tallies)
    return Tally(sum(tally.right for tally in tally_list), sum(tally.of for tally in tally_list))


def _average_marks(marks: Sequence[int | None]) -> int | None:
    """Ignore None values, so that an absence never counts as zero."""
    recorded_marks = [mark for mark in marks if mark is not None]
    if len(recorded_marks) < 2:
        return next(iter(recorded_marks), None)
    return _divide_and_round(sum(recorded_marks), len(recorded_marks))


def _divide_and_round(total: int, count: int) -> int:
    """Return `total / count`, rounded half up to a multiple of 10 thousandths (one percent)."""
    return (total + 5 * count) // (10 * count) * 10
