"""Finds the pupils to whom a homework is assigned.

A class's state holds its homework, so this package sees that state only through `ClassView`.
"""

import re
from collections.abc import Mapping
from typing import Protocol

from lemontable.classroom.homework.assignments import Assignments, Homework
from lemontable.classroom.homework.messages import PupilName
from lemontable.table.names import get_name_sort_key


class PupilView(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def removed(self) -> bool: ...


class LessonView(Protocol):
    @property
    def attendees(self) -> set[int]: ...


class ClassView(Protocol):
    name: str
    homework: Assignments

    @property
    def pupils(self) -> Mapping[int, PupilView]: ...
    def get_lesson(self, id: int) -> LessonView: ...
    def get_lesson_number(self, id: int | None) -> int | None: ...


def list_assignees(state: ClassView, homework: Homework) -> tuple[PupilName, ...]:
    """Return all pupils or, for a make-up, the absentees and anyone who started or submitted it."""
    lesson = homework.plan.lesson
    attendees = set() if lesson is None else state.get_lesson(lesson).attendees
    participants = {*homework.begun.values(), *(s.pupil for s in homework.submissions.values())}
    excluded_ids = attendees - participants
    pupils = (pupil for pupil in _list_members(state) if pupil.id not in excluded_ids)
    return tuple(sorted(pupils, key=lambda pupil: get_name_sort_key(pupil.name)))


def find_pupil_by_name(state: ClassView, typed_name: str) -> int | None:
    """Return the id of the only pupil whose name is `typed_name`, or else has all its tokens."""
    tokens, pupils = _tokenize_name(typed_name), _list_members(state)
    exact_matches = [pupil for pupil in pupils if _tokenize_name(pupil.name) == tokens]
    partial_matches = [pupil for pupil in pupils if set(tokens) <= set(_tokenize_name(pupil.name))]
    # A single token is never an exact match: "Ana" could mean "Ana" or "Ana Lima".
    matches = exact_matches if len(tokens) > 1 and exact_matches else partial_matches
    return matches[0].id if tokens and len(matches) == 1 else None


def _list_members(state: ClassView) -> list[PupilName]:
    return [PupilName(id, pupil.name) for id, pupil in state.pupils.items() if not pupil.removed]


def _tokenize_name(name: str) -> list[str]:
    """Split `name` into tokens, ignoring apostrophes, whose spelling varies (as in D'Ávila)."""
    return re.findall(r"\w+", get_name_sort_key(re.sub("['’‘`´]", "", name)))
