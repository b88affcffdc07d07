"""Assembles a class's debrief from the analyses of its tables."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from lemontable.analysis.debrief import Ledger, Stat, Topic, debriefer_of, mean
from lemontable.analysis.review import Graded, Idea, Marks, Moment, Phrase
from lemontable.classroom.debrief.analysis import SeatResult, TableAnalysis, list_own_moves
from lemontable.classroom.debrief.results import ClassResults, GameOccasion, PlayedTable
from lemontable.classroom.debrief.story import PodiumStep, build_podium, build_story
from lemontable.classroom.debrief.topics import build_luck_talk, build_progress_talk
from lemontable.core.match import Match
from lemontable.games import read_match

# The key is the table's record.
type Analyses = Mapping[str, TableAnalysis]


class PupilReport(Struct, frozen=True, kw_only=True):
    """One pupil's or team's results.

    `stand_ins` counts the moves made on the pupil's behalf. `ranked` is false if every move was, or
    if the pupil joined late and the game was stopped. `marks` has one item per compared game.
    `stopped` refers to the pupil's own table.
    """

    id: int
    name: str
    table: int
    score: int
    won: bool
    expert: float | None
    stand_ins: int
    ranked: bool
    stopped: bool
    marks: tuple[Marks | None, ...]
    ledger: Ledger
    moments: tuple[Moment, ...]
    # This holds the pupils' names for a team, and is None otherwise.
    members: tuple[str, ...] | None = None


class Mistake(Struct, frozen=True):
    idea: Idea
    count: int
    pupils: int
    cost: float
    example: Moment


class Debrief(Struct, frozen=True, kw_only=True, tag="debrief"):
    """The debrief of game `number` (1-based) out of `games`.

    `pupils` is sorted by score and `mistakes` by frequency, both descending.
    """

    game: str
    number: int
    games: int
    occasions: tuple[GameOccasion, ...]
    # These are the numbers of the class's plays of the same game, ending with `number`.
    compared: tuple[int, ...]
    money: bool
    stopped: bool
    same_deal: bool
    method: Phrase | None
    pupils: tuple[PupilReport, ...]
    podium: tuple[PodiumStep, ...]
    story: tuple[Stat, ...]
    topics: tuple[Topic, ...]
    mistakes: tuple[Mistake, ...]
    progress: Topic | None
    questions: tuple[Phrase, ...]
    # This counts the earlier games that `progress` and the pupils' `marks` do not include yet.
    unstudied: int


class DebriefPending(Struct, frozen=True, tag="working"):
    """The analysis is in progress, with `done` of `total` tables complete."""

    done: int
    total: int


class EarlierMarks(Struct, frozen=True):
    """Per-seat marks of earlier games by record. `unstudied` counts the games not yet analyzed."""

    marks: dict[str, tuple[Marks, ...]] = {}
    unstudied: int = 0


class _PupilSeat(NamedTuple):
    pupil: int
    table: PlayedTable
    seat: int
    analysis: TableAnalysis
    result: SeatResult


def build_debrief(
    results: ClassResults, analyses: Analyses, number: int, earlier: EarlierMarks | None = None
) -> Debrief:
    earlier = earlier or EarlierMarks()
    tables = results.games[number - 1]
    matches = {table: read_match(table.record_header).match for table in tables}
    debriefer = debriefer_of(matches[tables[0]].game)
    seats = list(_iter_pupil_seats(tables, analyses, results.late))
    comparable_numbers = results.get_comparable_games(number)
    marks_by_record = dict(earlier.marks)
    for record, analysis in analyses.items():
        marks_by_record[record] = tuple(result.marks for result in analysis.results)
    marks = [_index_marks(results.games[n - 1], marks_by_record) for n in comparable_numbers]
    results_by_pupil = {entrant.pupil: entrant.result for entrant in seats}
    pupils = [
        PupilReport(
            id=pupil,
            name=results.names.get(pupil) or matches[table].names[seat],
            table=table.number,
            score=result.score,
            won=result.won,
            expert=result.expert,
            stand_ins=result.stand_ins,
            ranked=result.ranked,
            stopped=result.stopped,
            marks=tuple(game.get(pupil) for game in marks),
            ledger=debriefer.ledger(analysis.seats[seat]),
            moments=analysis.review.moments(seat),
            members=tuple(results.names[id] for id in table.teams[seat]) if table.teams else None,
        )
        for pupil, table, seat, analysis, result in seats
    ]
    pupils.sort(key=lambda pupil: (not pupil.ranked, -pupil.score, not pupil.won, pupil.id))
    review, mistakes = analyses[tables[0].record].review, _collect_mistakes(seats)
    luck, progress = build_luck_talk(marks[-1]), build_progress_talk(marks, comparable_numbers)
    game_talk = debriefer.talk([entrant.analysis.seats[entrant.seat] for entrant in seats])
    return Debrief(
        game=results.occasions[number - 1].game,
        occasions=results.occasions,
        compared=tuple(comparable_numbers),
        number=number,
        games=len(results.games),
        unstudied=earlier.unstudied,
        money=review.in_money,
        stopped=any(
            analyses[t.record].review.stopped for t in tables if t.code not in results.late
        ),
        same_deal=_has_shared_deal(list(matches.values())),
        method=review.assumptions(),
        pupils=tuple(pupils),
        podium=build_podium(results_by_pupil),
        story=build_story(results_by_pupil, game_talk.topics, money=review.in_money),
        topics=(*luck.topics, *game_talk.topics),
        mistakes=mistakes,
        progress=next(iter(progress.topics), None),
        questions=(
            *game_talk.questions,
            *_build_results_questions([pupil for pupil in pupils if pupil.ranked]),
            *luck.questions,
            *progress.questions,
        ),
    )


def _iter_pupil_seats(
    tables: Sequence[PlayedTable], analyses: Analyses, late_codes: frozenset[str]
) -> Iterator[_PupilSeat]:
    for table in tables:
        analysis = analyses[table.record]
        for seat, (pupil, result) in enumerate(zip(table.pupils, analysis.results, strict=True)):
            # A late table that was stopped had fewer rounds than the others.
            if table.code in late_codes and result.stopped:
                result = replace(result, ranked=False, won=False)
            if pupil is not None:
                yield _PupilSeat(pupil, table, seat, analysis, result)


def _index_marks(
    tables: Sequence[PlayedTable], marks_by_record: Mapping[str, Sequence[Marks]]
) -> dict[int, Marks]:
    return {
        pupil: marks
        for table in tables
        for pupil, marks in zip(table.pupils, marks_by_record.get(table.record, ()), strict=False)
        if pupil is not None
    }


def _has_shared_deal(matches: Sequence[Match]) -> bool:
    """Return whether any deck has the same order in all `matches`.

    One deck suffices, because the others may depend on the table size.
    """
    return any(
        order and all(match.deal[deck] == order for match in matches)
        for deck, order in matches[0].deal.items()
    )


def _collect_mistakes(seats: Sequence[_PupilSeat]) -> tuple[Mistake, ...]:
    errors_by_idea: dict[Idea, list[tuple[int, Graded]]] = {}
    for entrant in seats:
        for move in list_own_moves(entrant.analysis.review, entrant.seat):
            if move.grade.is_error:
                errors_by_idea.setdefault(move.grade.idea, []).append((entrant.pupil, move))
    mistakes = []
    for idea, errors in errors_by_idea.items():
        pupils, moves = zip(*errors, strict=True)
        worst_move = max(moves, key=lambda move: move.grade.cost)
        cost = round(sum(move.grade.cost for move in moves), 1)
        mistakes.append(Mistake(idea, len(errors), len(set(pupils)), cost, worst_move.moment))
    return tuple(sorted(mistakes, key=lambda mistake: (-mistake.count, -mistake.cost)))


def _build_results_questions(pupils: Sequence[PupilReport]) -> tuple[Phrase, ...]:
    expert_scores = [pupil.expert for pupil in pupils if pupil.expert is not None]
    if not expert_scores:
        return ()
    # Round half up, to match the averages that the client displays.
    means = mean(pupil.score for pupil in pupils), mean(expert_scores)
    class_mean, expert_mean = (math.floor(value + 0.5) for value in means)
    message = "debrief-ask-expert" if class_mean < expert_mean else "debrief-ask-level"
    return (Phrase(message, {"money_class": class_mean, "money_expert": expert_mean}),)
