"""Exports the gradebook as a sheet with one row per pupil."""

from collections.abc import Iterator, Sequence
from functools import cache

from lemontable._catalog import SHARED, say
from lemontable.analysis.sums.skills import SKILLS, SkillId
from lemontable.classroom.assessment.marks import Scale, Tally
from lemontable.classroom.gradebook.grades import Gradebook, Grades, PupilGrades
from lemontable.classroom.gradebook.spreadsheets import Cell, Sheet

_POINTS_PER_MARK: dict[Scale, int] = {"ten": 100, "percent": 10}
_EMPTY_GRADES = Grades(
    skills={}, exercises=Tally(), decisions=Tally(), suggested=None, given=None, mark=None
)

Column = tuple[str, Cell]


def build_gradebook_sheet(gradebook: Gradebook, language: str) -> Sheet:
    columns = _ColumnBuilder(gradebook, language)
    blank_pupil = PupilGrades(0, "", 0, (_EMPTY_GRADES,) * len(gradebook.lessons), _EMPTY_GRADES)
    headings: tuple[Cell, ...] = tuple(heading for heading, _ in columns.iter_columns(blank_pupil))
    rows = (tuple(cell for _, cell in columns.iter_columns(pupil)) for pupil in gradebook.pupils)
    return Sheet(columns.get_label("title"), [headings, *rows])


class _ColumnBuilder:
    def __init__(self, gradebook: Gradebook, language: str) -> None:
        self._gradebook = gradebook
        self.get_label = cache(lambda id: say(SHARED, f"gradebook-{id}", {}, language))
        self._skill_headings, self._lesson_headings = {}, []
        for skill in SKILLS:
            name = say(SHARED, f"skill-{skill.id}", {}, language)
            self._skill_headings[skill.id] = f"{name} ({' '.join(skill.bncc + skill.common_core)})"
        for lesson in gradebook.lessons:
            message_id = "gradebook-homework" if lesson.homework else "term-lesson"
            name = say(SHARED, message_id, {"number": lesson.number}, language)
            self._lesson_headings.append(f"{name} {lesson.date}")

    def iter_columns(self, pupil: PupilGrades) -> Iterator[Column]:
        gradebook = self._gradebook
        yield self.get_label("name"), pupil.name
        yield from self._iter_mark_columns(pupil.unit)
        yield self.get_label("absences"), pupil.absences
        yield from self._iter_tally_columns(pupil.unit, [skill.id for skill in gradebook.skills])
        lessons = zip(self._lesson_headings, gradebook.lessons, pupil.lessons, strict=True)
        for name, lesson, grades in lessons:
            for heading, cell in (
                self._get_status_column(grades, homework=lesson.homework),
                *self._iter_mark_columns(grades),
                (self.get_label("paper"), self._scale_points(grades.paper)),
                *self._iter_tally_columns(grades, lesson.skills),
            ):
                yield f"{name}: {heading}", cell

    def _get_status_column(self, grades: Grades, *, homework: bool) -> Column:
        if homework:
            return self.get_label("handed"), self.get_label(grades.handed or "missing")
        if grades.present is None:
            return self.get_label("attendance"), None
        absence = f"made-up-{grades.handed}" if grades.handed else "absent"
        return self.get_label("attendance"), self.get_label(
            "present" if grades.present else absence
        )

    def _iter_mark_columns(self, grades: Grades) -> Iterator[Column]:
        yield self.get_label("mark"), self._scale_points(grades.mark)
        yield self.get_label("suggested"), self._scale_points(grades.suggested)

    def _iter_tally_columns(self, grades: Grades, skills: Sequence[SkillId]) -> Iterator[Column]:
        """Use two columns per tally, because spreadsheets parse "3/4" as a date."""
        for skill in skills:
            correct_count, attempt_count = _get_tally_cells(grades.skills.get(skill, Tally()))
            yield f"{self._skill_headings[skill]} {self.get_label('right')}", correct_count
            yield f"{self._skill_headings[skill]} {self.get_label('tried')}", attempt_count
        good_count, decision_count = _get_tally_cells(grades.decisions)
        yield self.get_label("good-decisions"), good_count
        yield self.get_label("decisions"), decision_count

    def _scale_points(self, points: int | None) -> Cell:
        if points is None:
            return None
        quotient, remainder = divmod(points, _POINTS_PER_MARK[self._gradebook.scale])
        return points / _POINTS_PER_MARK[self._gradebook.scale] if remainder else quotient


def _get_tally_cells(tally: Tally) -> tuple[Cell, Cell]:
    return (tally.right, tally.of) if tally.of else (None, None)
