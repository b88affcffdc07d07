"""Builds a class's gradebook and spreadsheets from its finished games and submitted homework."""

from collections.abc import Iterator, Sequence
from functools import partial

from lemontable.application.codes import make_submission_code
from lemontable.application.dependencies import Dependencies
from lemontable.application.jobs.analysis_scheduler import AnalysisScheduler
from lemontable.application.jobs.runner import run_job
from lemontable.application.rooms.class_room import ClassRoom
from lemontable.classroom.assessment.marks import LessonColumn, Tally
from lemontable.classroom.debrief.analysis import SeatResult, TableAnalysis, has_debrief
from lemontable.classroom.debrief.results import PlayedTable, SubmittedGame
from lemontable.classroom.gradebook.export import ExportQuery, encode_export
from lemontable.classroom.gradebook.grades import Evidence, Gradebook, build_gradebook
from lemontable.classroom.homework.assignments import Homework, Submission
from lemontable.classroom.homework.task_table import PUPIL_SEAT
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.record import read_record


class GradebookService:
    def __init__(self, deps: Dependencies, scheduler: AnalysisScheduler) -> None:
        self._deps, self._scheduler = deps, scheduler

    async def get_gradebook(self, room: ClassRoom) -> Gradebook:
        """Return without waiting for missing analyses, which are scheduled in the background."""
        evidence, pending_table_count = await self._collect_lesson_evidence(room)
        homework_evidence, pending_submission_count = await self._collect_homework_evidence(room)
        # A pupil who played in the lesson gets no credit for its make-up homework.
        cells = {(item.column, item.pupil) for item in evidence}
        evidence += (item for item in homework_evidence if (item.column, item.pupil) not in cells)
        return build_gradebook(room.state, evidence, pending_table_count + pending_submission_count)

    async def export_spreadsheet(
        self, room: ClassRoom, query: ExportQuery, timeout: float
    ) -> tuple[str, bytes]:
        """Return the file's name and content, waiting up to `timeout` seconds for analyses."""
        results, homework_games = await room.get_results(), [*_iter_submitted_games(room)]
        gradebook = await self.get_gradebook(room)
        has_games = bool(results.games or homework_games)
        if not has_games and query.file != "gradebook.csv":
            has_marks = any(pupil.unit.mark is not None for pupil in gradebook.pupils)
            has_marks |= any(lesson.attendance_overrides for lesson in room.state.lessons)
            if not has_marks or query.file != "class.xlsx":
                raise RequestError(ErrorCode.GAME_NOT_OVER)

        games: list[Sequence[PlayedTable]] = [*filter(None, results.games)]
        games += ([submission.table for submission in group] for group in homework_games)
        includes_games = has_games and query.file != "gradebook.csv"
        analyses = {}
        if includes_games or gradebook.unstudied:
            analyses = await self._collect_analyses(room.code, games, timeout)
        if gradebook.unstudied:
            gradebook = await self.get_gradebook(room)

        submissions = [submission for group in homework_games for submission in group]
        exported_results = results if includes_games else None
        function = partial(encode_export, query, gradebook, exported_results, submissions, analyses)
        content = await run_job(self._deps, function, room.code, game_count=max(len(games), 1))
        game_names = set(map(_get_game_name, games))
        return f"{game_names.pop() if len(game_names) == 1 else room.code}-{query.file}", content

    async def _collect_lesson_evidence(self, room: ClassRoom) -> tuple[list[Evidence], int]:
        """Return the evidence and the number of tables whose analysis is pending."""
        results, evidence = await room.get_results(), []
        games = list(zip(results.occasions, results.games, strict=True))
        analyzable = [tables for occasion, tables in games if has_debrief(occasion.game)]
        cached = await self._scheduler.get_cached_results(room.code, analyzable)
        for occasion, tables in games:
            lesson = room.state.lessons[occasion.lesson - 1]
            for table in tables:
                attempts = await room.get_first_attempts(table.code)
                for seat in range(len(table.pupils)):
                    seat_attempts = tuple(attempt for attempt in attempts if attempt.seat == seat)
                    decisions = _tally_decisions(cached.by_table.get(table.code), seat)
                    # If a pupil is marked absent, someone else played under their name.
                    evidence += [
                        Evidence(LessonColumn(lesson.plan.id), pupil, seat_attempts, decisions)
                        for pupil in table.get_credited_pupils(seat)
                        if pupil not in lesson.marked_absent
                    ]
        return evidence, cached.pending_table_count

    async def _collect_homework_evidence(self, room: ClassRoom) -> tuple[list[Evidence], int]:
        """Return the evidence and the number of submissions whose analysis is pending."""
        evidence, pending_count = [], 0
        for homework in list(room.state.homework.by_id.values()):
            submissions = list(_iter_graded_submissions(room.code, homework))
            tables = [table for table, _ in submissions]
            analyzable = [tables] if has_debrief(homework.plan.task.header.game) else []
            cached = await self._scheduler.get_cached_results(room.code, analyzable)
            pending_count += cached.pending_table_count
            for table, submission in submissions:
                decisions = _tally_decisions(cached.by_table.get(table.code), PUPIL_SEAT)
                evidence.append(
                    Evidence(homework.column, submission.pupil, submission.attempts, decisions)
                )
        return evidence, pending_count

    async def _collect_analyses(
        self, code: str, games: Sequence[Sequence[PlayedTable]], timeout: float
    ) -> dict[str, TableAnalysis]:
        analyses, deadline = {}, self._deps.clock.now() + timeout
        # Analyze one game at a time, so that a concurrent debrief competes with at most one game.
        for tables in games:
            if not has_debrief(_get_game_name(tables)):
                continue
            remaining_seconds = max(deadline - self._deps.clock.now(), 0)
            outcomes = await self._scheduler.wait_for_outcomes(code, tables, remaining_seconds)
            for record, outcome in outcomes.items():
                if isinstance(outcome, TableAnalysis):
                    analyses[record] = outcome
        return analyses


def _iter_submitted_games(room: ClassRoom) -> Iterator[list[SubmittedGame]]:
    """Yield the graded submissions of each homework that has any."""
    for homework in room.state.homework.by_id.values():
        homework_number = room.state.homework.get_homework_number(homework)
        lesson_number = room.state.get_lesson_number(homework.plan.lesson)
        if games := [
            SubmittedGame(table, submission.day, homework_number, lesson_number)
            for table, submission in _iter_graded_submissions(room.code, homework)
        ]:
            yield games


def _iter_graded_submissions(
    class_code: str, homework: Homework
) -> Iterator[tuple[PlayedTable, Submission]]:
    bots = (None,) * (homework.plan.task.header.players - 1)
    submissions = sorted(homework.get_graded_submissions().values(), key=lambda item: item.id)
    for number, submission in enumerate(submissions, 1):
        code = make_submission_code(class_code, submission.id)
        yield PlayedTable(code, number, submission.record, (submission.pupil, *bots)), submission


def _tally_decisions(results: Sequence[SeatResult] | None, seat: int) -> Tally:
    return Tally(results[seat].marks.good, results[seat].marks.choices) if results else Tally()


def _get_game_name(tables: Sequence[PlayedTable]) -> str:
    return read_record(tables[0].record_header).header.game
