"""Builds the teacher's homework progress report and the public homework list."""

from collections import Counter, defaultdict

from lemontable.classroom.assessment.marks import Tally
from lemontable.classroom.homework import messages
from lemontable.classroom.homework.assignees import ClassView, list_assignees
from lemontable.classroom.homework.assignments import Homework, Task


def summarize_task(task: Task, lesson: int | None = None) -> messages.TaskSummary:
    return messages.TaskSummary(task.task_id, task.title, task.header.game, task.due, lesson)


def build_homework_listing(state: ClassView, language: str) -> messages.OpenHomework:
    listings = (
        messages.HomeworkListing(id, _summarize_homework(state, homework), names)
        for id, homework in reversed(state.homework.by_id.items())
        if not homework.plan.closed and (names := list_assignees(state, homework))
    )
    return messages.OpenHomework(state.name, language, tuple(listings))


def build_homework_report(state: ClassView) -> messages.ClassHomework:
    latest_first = reversed(state.homework.by_id.values())
    return messages.ClassHomework(tuple(_build_progress(state, item) for item in latest_first))


def _summarize_homework(state: ClassView, homework: Homework) -> messages.TaskSummary:
    return summarize_task(homework.plan.task, state.get_lesson_number(homework.plan.lesson))


def _build_progress(state: ClassView, homework: Homework) -> messages.AssignmentProgress:
    graded, start_counts = homework.get_graded_submissions(), Counter(homework.begun.values())
    pupils_by_record, summaries = defaultdict(set), defaultdict(list)
    for submission in homework.submissions.values():
        pupils_by_record[submission.record].add(submission.pupil)
    for submission in homework.submissions.values():
        twin_ids = sorted(pupils_by_record[submission.record] - {submission.pupil})
        correct_count = sum(attempt.right for attempt in submission.attempts)
        summary = messages.SubmissionSummary(
            id=submission.id,
            day=submission.day,
            late=homework.is_late(submission),
            by_file=submission.table is None,
            counts=graded.get(submission.pupil) is submission,
            exercises=Tally(correct_count, len(submission.attempts)),
            odd_moves=submission.odd_moves,
            twins=tuple(state.pupils[id].name for id in twin_ids),
        )
        summaries[submission.pupil].append(summary)
    pupils = tuple(
        messages.PupilHomework(p.id, p.name, start_counts[p.id], tuple(summaries[p.id]))
        for p in list_assignees(state, homework)
    )
    about = _summarize_homework(state, homework)
    return messages.AssignmentProgress(homework.plan.id, about, homework.plan.closed, pupils)
