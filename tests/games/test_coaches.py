"""What every game's coach must do."""

from functools import cache
from statistics import fmean, stdev

import msgspec
import pytest

import lemontable
from lemontable.analysis.money import MoneyReview
from tests.games.coaching import check_wording, play_on, played, review_of
from tests.games.setups import SETUPS, every_game_with, games_with

MONEY_GAMES = ("lemonade-stand", "good-deals")
LEVELS = ("random", "medium", "expert")
money_game = pytest.mark.parametrize("game", MONEY_GAMES)


@pytest.mark.parametrize(
    "setup", [s for s in SETUPS[::9] if s.game in games_with("coach")], ids=str
)
def test_a_review_covers_every_seat_in_every_language(setup):
    match = play_on(setup.match(seed=1), seed=1, moves=150)
    shares = []
    review = match.game.descriptor.review(match, shares.append)
    for seat in range(match.game.players):
        assert 0 <= review.marks(seat).good <= review.marks(seat).choices
        check_wording(match.game, review.moments(seat))
    assert shares == sorted(shares) and shares[-1] == 1
    assert msgspec.json.decode(msgspec.json.encode(review), type=type(review)) == review
    check_wording(match.game, review)
    if isinstance(review, MoneyReview):
        assert tuple(seat.score for seat in review.seats) == match.standings().scores
        for number, seat in enumerate(review.seats):
            assert seat.history[-1] == seat.score
            moves = [
                (at, line.move) for at, line in enumerate(match.history) if line.seat == number
            ]
            assert [(decision.line, decision.move) for decision in seat.decisions] == moves
            assert all(d.cost > d.uncertainty for d in seat.decisions if d.is_error)


@cache
def accounts(game):
    """By level, over deals in which the levels take turns at each seat."""
    found = {level: [] for level in LEVELS}
    for seed in range(9):
        levels = LEVELS[seed % 3 :] + LEVELS[: seed % 3]
        for level, seat in zip(levels, review_of(played(game, levels, seed)).seats, strict=True):
            found[level].append(seat)
    return found


@pytest.mark.long
@money_game
def test_worse_bots_cost_more_luck_evens_out_and_little_is_left_unexplained(game):
    random, medium, expert = (fmean(s.cost for s in accounts(game)[level]) for level in LEVELS)
    assert random > medium > expert
    seats = [seat for level in LEVELS for seat in accounts(game)[level]]
    by_deal = [fmean(seat.luck for seat in seats[deal::9]) for deal in range(9)]
    assert abs(fmean(by_deal)) < 3 * stdev(by_deal) / 9**0.5
    assert fmean(abs(seat.residue) for seat in seats) < 0.08 * fmean(s.score for s in seats)


@pytest.mark.parametrize(("game", "moves"), [("lemonade-stand", 7), ("good-deals", 9)])
def test_a_verdict_does_not_depend_on_what_came_after(game, moves):
    first = play_on(lemontable.new_match(game, 4, seed=3), moves=moves)
    dealt = {deck: list(order) for deck, order in first.deal.items()}
    left = {
        deck: len(getattr(first._state, f"{deck}_left", order)) for deck, order in dealt.items()
    }
    tops = {deck: order[: len(order) - left[deck]] for deck, order in dealt.items()}
    second = lemontable.new_match(game, 4, seed=4, stack=tops)
    for line in first.history:
        second.play(line.seat, line.move)
    assert first.deal != second.deal
    reviews = (
        review_of(play_on(first, seed=1, moves=20)),
        review_of(play_on(second, seed=2, moves=9)),
    )
    early = [[d for s in r.seats for d in s.decisions if d.line < moves] for r in reviews]
    assert len(early[0]) == moves and early[0] == early[1]


@money_game
def test_a_saved_game_gets_the_same_review_and_a_retry_the_same_grade(game, tmp_path):
    match, file = played(game, ["easy"] * 5, 2), tmp_path / "game.jsonl"
    match.save(file)
    review = review_of(match)
    assert review_of(lemontable.load_record(file)) == review
    for decision in review.seats[1].decisions:
        then = lemontable.load_record(file, upto=decision.line)
        grade = then.game.descriptor.create_coach(then.game).grade(then.observe(1), decision.move)
        assert msgspec.structs.asdict(grade).items() <= msgspec.structs.asdict(decision).items()
        assert decision.best in then.moves(1)


@money_game
@pytest.mark.parametrize("moves", [0, 1, 5, 12])
def test_a_stopped_game_is_reviewed_as_far_as_it_went(game, moves):
    match = play_on(lemontable.new_match(game, 3, seed=5), moves=moves)
    match.stop()
    review = review_of(match)
    assert review.stopped and sum(len(seat.decisions) for seat in review.seats) == moves
    for seat in review.seats:
        assert seat.unplayed > 0 and abs(seat.residue) < seat.unplayed / 10
        assert all(decision.step < len(review.steps) for decision in seat.decisions)


@money_game
def test_a_decision_says_who_made_it_and_highlights_are_the_players_own(game):
    match = lemontable.new_match(game, 2, seed=0)
    notes = [{"by": "timer"}, {"hint": True}, {"by": "bot"}]
    while notes:
        seat = match.waiting[0]
        match.play(seat, match.moves(seat)[3], **(notes.pop(0) if seat == 0 else {}))
    own = review_of(match).seats[0]
    assert [(d.by, d.hint) for d in own.decisions] == [
        ("timer", False),
        (None, True),
        ("bot", False),
    ]
    assert own.highlights == (1,)


@every_game_with("coach")
def test_following_hints_is_legal_and_never_an_error(game):
    match = lemontable.new_match(game, 4, seed=6)
    coach = match.game.descriptor.create_coach(match.game)
    for turn in range(200):
        if match.result is None:
            seat = match.waiting[turn % len(match.waiting)]
            hint = coach.hint(match.observe(seat))
            check_wording(match.game, hint)
            match.play(seat, hint.move)
    seats = review_of(match).seats
    if game in MONEY_GAMES:
        assert [seat.cost for seat in seats] == [0] * 4
    elif match.game.descriptor.real_time:
        assert any(seat.score for seat in seats)


@money_game
def test_a_game_ended_before_its_first_round_had_no_luck(game):
    match = lemontable.new_match(game, 2, seed=5)
    match.stop()
    for seat in review_of(match).seats:
        assert (seat.luck, seat.rivals, seat.expected) == (0, 0, pytest.approx(seat.score))
