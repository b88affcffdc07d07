"""Tracks each seat's pending exercises and attempts during one game.

Exercises never modify the match, so no answer can change a score. A seat's pending exercises are
skipped when it next moves, so clients without exercise support can still play.
"""

from collections import defaultdict

from msgspec.structs import replace

from lemontable.analysis.sums.choices import Sums
from lemontable.analysis.sums.exercise import Exercise, Workbook, workbook_of
from lemontable.analysis.sums.exit_questions import exit_exercise
from lemontable.analysis.sums.questions import Question
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.match import Match
from lemontable.table.events import ExerciseAttempt

# The answer is revealed after this many wrong attempts.
MAX_ATTEMPTS = 3


class ExerciseTracker:
    def __init__(self, match: Match, settings: Sums) -> None:
        self.match, self.settings = match, settings
        self._attempts: defaultdict[tuple[int, str], list[ExerciseAttempt]] = defaultdict(list)
        # Each seat skips the exercises about public events before this index.
        self._first_event_indexes: dict[int, int] = {}
        self._workbooks: dict[int, tuple[int, Workbook]] = {}

    @property
    def _event_count(self) -> int:
        return len(self.match.events(None))

    def update_settings(self, settings: Sums) -> None:
        """Apply `settings` from the next round, since this round's answers may be known."""
        previous, self.settings, self._workbooks = self.settings, settings, {}
        if replace(settings, exit_questions=0) != replace(previous, exit_questions=0):
            seats = range(self.match.game.players)
            self._first_event_indexes = dict.fromkeys(seats, self._event_count)

    def skip_pending(self, seat: int) -> None:
        if self.settings.on:
            self._first_event_indexes[seat] = self._event_count

    def record_attempt(self, attempt: ExerciseAttempt) -> None:
        self._attempts[attempt.seat, attempt.question].append(attempt)

    def get_attempts(self, seat: int, question: str) -> list[ExerciseAttempt]:
        return self._attempts.get((seat, question), [])

    def get_workbook(self, seat: int) -> Workbook:
        cached_event_count, workbook = self._workbooks.get(seat, (0, None))
        if workbook is None or cached_event_count != self._event_count:
            workbook = workbook_of(self.match, seat, self.settings)
            self._workbooks[seat] = self._event_count, workbook
        return workbook

    def get_exercises(self, seat: int) -> list[Exercise]:
        exercises = list(self.get_workbook(seat).exercises) if self.settings.on else []
        if self.settings.exit_questions and self.match.result is not None:
            takings = self.get_workbook(seat).takings
            if exercise := exit_exercise(takings, self.settings, self._event_count):
                exercises.append(exercise)
        return exercises

    def get_current_exercise(self, seat: int) -> Exercise | None:
        first_index = self._first_event_indexes.get(seat, 0)
        candidates = (item for item in self.get_exercises(seat) if item.at >= first_index)
        return next((item for item in candidates if self.get_next_question(seat, item)), None)

    def get_next_question(self, seat: int, exercise: Exercise) -> tuple[str, Question] | None:
        questions = exercise.questions().items()
        return next((item for item in questions if not self.is_settled(seat, item[0])), None)

    def is_settled(self, seat: int, question: str) -> bool:
        attempts = self.get_attempts(seat, question)
        is_answered = any(item.right or item.given is None for item in attempts)
        return is_answered or len(attempts) >= MAX_ATTEMPTS

    def grade_answer(self, seat: int, question_id: str, answer: int | None) -> ExerciseAttempt:
        exercise = self.get_current_exercise(seat)
        next_question = exercise and self.get_next_question(seat, exercise)
        if not next_question or next_question[0] != question_id:
            raise RequestError(ErrorCode.SUM_GONE)
        _, question = next_question
        return ExerciseAttempt(seat, question_id, question.skill, answer, answer == question.answer)
