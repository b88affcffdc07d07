"""Builds a viewer's `ExercisesMessage`: their own progress, and which seats are busy."""

from collections.abc import Mapping

from lemontable.analysis.review import Phrase
from lemontable.analysis.sums.exercise import Exercise
from lemontable.analysis.sums.exit_questions import EXIT
from lemontable.core.rules import Secret
from lemontable.table.exercises.messages import (
    BusySeat,
    ExerciseLineView,
    ExercisesMessage,
    ExerciseView,
    LineStatus,
    OpenQuestion,
)
from lemontable.table.exercises.tracker import MAX_ATTEMPTS, ExerciseTracker


def build_exercises_message(
    tracker: ExerciseTracker,
    game_number: int,
    pending: Mapping[int, Exercise],
    deadlines: Mapping[int, float],
    seat: int | None,
) -> ExercisesMessage:
    events = tracker.match.events(seat)
    public_indexes = [index for index, event in enumerate(events) if not isinstance(event, Secret)]
    public_indexes.append(len(events))
    busy = tuple(
        BusySeat(busy_seat, public_indexes[exercise.at], deadlines.get(busy_seat))
        for busy_seat, exercise in pending.items()
    )
    if seat is None:
        return ExercisesMessage(game_number, busy, None, None)
    exercises, current = tracker.get_exercises(seat), pending.get(seat)
    previous_view = None
    if past_exercises := exercises[: exercises.index(current)] if current else exercises:
        previous_view = _build_exercise_view(tracker, seat, past_exercises[-1], finished=True)
    current_view = _build_exercise_view(tracker, seat, current) if current else None
    return ExercisesMessage(game_number, busy, current_view, previous_view)


def _build_exercise_view(
    tracker: ExerciseTracker, seat: int, exercise: Exercise, *, finished: bool = False
) -> ExerciseView:
    lines, open_question = [], None
    for line in exercise.lines:
        question_id, question, value = exercise.id_of(line), line.question, line.value
        attempts = tracker.get_attempts(seat, question_id)
        if question and not finished and not tracker.is_settled(seat, question_id):
            wrong_answer = attempts[-1].given if attempts else None
            hints = [] if wrong_answer is None else [Phrase(question.hint(wrong_answer))]
            hints += [question.method] * (len(attempts) > 1)
            open_question = OpenQuestion(
                question_id, question.ask, wrong_answer, tuple(hints), MAX_ATTEMPTS - len(attempts)
            )
            lines.append(ExerciseLineView(line.label, None, line.money, line.signed, "asked", ""))
            break
        status: LineStatus = (
            "right" if attempts and attempts[-1].right else "shown" if question else "given"
        )
        working = question.working if question else ""
        lines.append(ExerciseLineView(line.label, value, line.money, line.signed, status, working))
    questions = exercise.questions()
    takings = tracker.get_workbook(seat).takings if exercise.kind == EXIT else ()
    cut_short = finished and tracker.get_next_question(seat, exercise) is not None
    return ExerciseView(
        exercise.id, exercise.title, takings, tuple(lines), len(questions), open_question, cut_short
    )
