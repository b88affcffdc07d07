"""Does a debrief's slow per-table work: the review and the expert's games."""

from functools import lru_cache
from statistics import fmean
from types import GenericAlias
from typing import Any, get_type_hints

import msgspec
from cachetools import LRUCache
from msgspec import Struct

from lemontable.analysis.coach import Coach, coach_of, get_review_type
from lemontable.analysis.credit import played_for, stand_in
from lemontable.analysis.debrief import Debriefer, Played, SupportsDebrief, debriefer_of
from lemontable.analysis.review import Graded, Idea, Marks, Phrase, Review, Verdict
from lemontable.core.effort import checkpoint
from lemontable.core.game import Setup
from lemontable.core.match import Match
from lemontable.core.rules import Card
from lemontable.games import find_game, read_match, set_up

# The expert plays each seat several times, because the bots' moves are randomized.
EXPERT_GAME_COUNT = 3

# This maps (table code, setup key) to a coach with precomputed results. It holds no names.
_coach_cache: LRUCache[tuple[str, bytes], Coach] = LRUCache(256)


class GradedChoice(Struct, frozen=True):
    """A decision that the pupil made, with the coach's grade."""

    when: Phrase | None
    move: str
    verdict: Verdict
    idea: Idea
    cost: float


class SeatResult(Struct, frozen=True, kw_only=True):
    """The stored result of one seat. A new field needs a default.

    `stand_ins` counts the moves made on the pupil's behalf, and `ranked` is false if every move
    was. `expert` is the best bot's mean score in that seat, or None if the debrief does not use it.
    """

    score: int
    won: bool
    ranked: bool
    stopped: bool
    stand_ins: int
    expert: float | None
    marks: Marks
    choices: tuple[GradedChoice, ...]


class TableAnalysis(Struct, frozen=True):
    """A table's review. `seats` and `results` are indexed by seat."""

    review: Review
    seats: tuple[Played[Any], ...]
    results: tuple[SeatResult, ...]


def has_debrief(game_name: str) -> bool:
    return isinstance(find_game(game_name), SupportsDebrief)


def precompute_analysis(table: str, record: str) -> None:
    """Analyze the moves so far of an unfinished game, and cache the work in this process."""
    match = read_match(record).match
    cache_key = table, _encode_setup(match)
    coach = _coach_cache[cache_key] = _coach_cache.get(cache_key) or coach_of(match.game)
    coach.read_ahead(match)
    for seat in range(match.game.players) if debriefer_of(match.game).wants_expert else ():
        _play_expert_games(cache_key[1], seat)


def analyze_table(table: str, record: str) -> TableAnalysis:
    match = read_match(record).match
    setup_key, debriefer = _encode_setup(match), debriefer_of(match.game)
    coach = _coach_cache.pop((table, setup_key), None) or coach_of(match.game)
    review = coach.review(match, checkpoint)
    seats, results = [], []
    for seat in range(match.game.players):
        games = _play_expert_games(setup_key, seat) if debriefer.wants_expert else ()
        if review.stopped:
            round_count = debriefer.rounds(match)
            games = tuple(_truncate_match(game, debriefer, round_count) for game in games)
        experts = tuple(debriefer.facts(game, seat) for game in games)
        seats.append(Played(debriefer.facts(match, seat), seat, review, experts))
        expert_scores = [game.standings().scores[seat] for game in games]
        expert_score = round(fmean(expert_scores), 1) if expert_scores else None
        results.append(_build_seat_result(match, review, seat, expert_score))
    return TableAnalysis(review, tuple(seats), tuple(results))


def encode_analysis(analysis: TableAnalysis) -> bytes:
    facts = [(played.facts, played.experts) for played in analysis.seats]
    return msgspec.json.encode((analysis.review, facts))


def decode_analysis(data: bytes, record: str, results: tuple[SeatResult, ...]) -> TableAnalysis:
    """Decode `data`, using the return annotations of the game's coach and debriefer as types."""
    game = read_match(record.partition("\n")[0]).match.game
    facts_type = get_type_hints(debriefer_of(game).facts)["return"]
    seat_type = GenericAlias(tuple, (facts_type, GenericAlias(tuple, (facts_type, ...))))
    payload_type = GenericAlias(tuple, (get_review_type(game), GenericAlias(list, (seat_type,))))
    review, seats = msgspec.json.decode(data, type=payload_type)
    played = (Played(facts, seat, review, experts) for seat, (facts, experts) in enumerate(seats))
    return TableAnalysis(review, tuple(played), results)


def list_own_moves(review: Review, seat: int) -> list[Graded]:
    """Return the graded moves that the player in `seat` made without a stand-in."""
    return [move for move in review.graded().values() if move.seat == seat and move.own]


def _build_seat_result(match: Match, review: Review, seat: int, expert: float | None) -> SeatResult:
    lines, standings = [line for line in match.history if line.seat == seat], match.standings()
    grades = ((move.moment, move.grade) for move in list_own_moves(review, seat))
    return SeatResult(
        score=standings.scores[seat],
        won=seat in standings.winners,
        ranked=not played_for(lines),
        stopped=review.stopped,
        stand_ins=sum(stand_in(line) is not None for line in lines),
        expert=expert,
        marks=review.marks(seat),
        choices=tuple(
            GradedChoice(moment.when, grade.move, grade.verdict, grade.idea, round(grade.cost, 2))
            for moment, grade in grades
        ),
    )


def _encode_setup(match: Match) -> bytes:
    """Return a key that is equal for matches with the same game, size, options and deal."""
    return msgspec.json.encode((match.game.setup, match.deal), order="deterministic")


@lru_cache(maxsize=256)
def _play_expert_games(setup_key: bytes, seat: int) -> tuple[Match, ...]:
    setup, deal = msgspec.json.decode(setup_key, type=tuple[Setup, dict[str, tuple[Card, ...]]])
    game = set_up(*setup)
    best_level, default_level = game.descriptor.bot_levels[-1], game.descriptor.usual_level
    matches = tuple(Match(game, deal) for _ in range(EXPERT_GAME_COUNT))
    for number, match in enumerate(matches):
        bots = [
            game.new_bot(best_level if bot_seat == seat else default_level, number * 100 + bot_seat)
            for bot_seat in range(game.players)
        ]
        while match.waiting:
            checkpoint()
            current_seat = match.waiting[0]
            match.play(current_seat, bots[current_seat].choose(match.observe(current_seat)))
    return matches


def _truncate_match(full_match: Match, debriefer: Debriefer[Any], round_count: int) -> Match:
    match = full_match.rewound(0)
    for line in full_match.history:
        if debriefer.rounds(match) < round_count:
            match.follow(line)
    match.stop()
    return match
