"""A money game's three parts, and what a child is told first."""

from statistics import fmean

import pytest

import lemontable
from tests.games.coaching import play_on, played, review_of
from tests.games.lemonade_stand.packs import effect, steady_pack
from tests.games.setups import play

# With eight customers every day, the last gives up 40¢.
BEST, POOR, WORSE = "price 10 cups 25", "price 10 cups 10 signs 5", "price 5 cups 25"


def steady(*days, more_days=0):
    """Each day is a move for each seat, or a move and who made it."""
    options = {"pack": steady_pack(customers=8), "dollar_effects": False}
    options["days"] = len(days) + more_days
    match = lemontable.new_match("lemonade-stand", len(days[0]), seed=0, options=options)
    for day in days:
        for seat, move in enumerate(day):
            move, made = (move, {}) if isinstance(move, str) else move
            match.play(seat, move, **made)
    return match


def parts(match):
    return [(h.average, h.luck, h.choices) for h in review_of(match).headlines]


def notes(match):
    found = review_of(match).headlines[0].notes
    return [note.message.removeprefix("review-parts-") for note in found]


def told(match):
    seat = review_of(match).seats[0]
    return [(pointer.remark.message, pointer.line) for pointer in (seat.praise, seat.tip)]


@pytest.mark.parametrize(
    ("game", "options"), [("lemonade-stand", {"dollar_effects": False}), ("good-deals", {})]
)
def test_a_table_shares_one_average_and_its_choices_cancel(game, options):
    review = review_of(played(game, ["random", "easy", "medium"], 1, **options))
    random, _, medium = headlines = review.headlines
    assert len({headline.average for headline in headlines}) == 1
    assert abs(fmean(headline.choices for headline in headlines)) <= 0.5
    assert random.choices < 0 < medium.choices
    for number, (seat, headline) in enumerate(zip(review.seats, headlines, strict=True)):
        assert headline.average + headline.luck + headline.choices == seat.score
        assert abs(headline.luck - seat.luck) <= 1
        assert review.marks(number).headline == headline


def test_a_mistake_that_everyone_made_cancels():
    assert parts(steady([WORSE, WORSE])) == [(140, 0, 0)] * 2
    assert parts(steady([BEST, WORSE])) == [(160, 0, 20), (160, 0, -20)]


def test_an_average_is_never_below_the_lowest_score_however_much_luck_is_wasted():
    options = {"days": 3, "dollar_effects": False}
    match = lemontable.new_match("lemonade-stand", 2, seed=1, options=options)
    while match.waiting:
        match.play(match.waiting[0], "price 5 signs 5")
    assert round(review_of(match).seats[0].luck) == 44
    assert (parts(match), notes(match)) == ([(105, 5, 0)] * 2, ["table", "wasted"])


def test_a_gain_that_a_stand_in_threw_away_is_not_called_bad_luck():
    ruin = ("price 5 signs 25 25 25", {"by": "bot"})
    match = steady([BEST, WORSE], [ruin, WORSE])
    assert (parts(match)[0], notes(match)) == ((105, 0, 0), ["table", "wasted", "shared"])


def test_someone_alone_is_measured_against_the_coach():
    assert (parts(steady([BEST])), parts(steady([WORSE]))) == ([(180, 0, 0)], [(180, 0, -40)])
    assert review_of(steady([BEST])).headlines[0].against == "coach"
    assert (notes(steady([BEST])), notes(steady([BEST, BEST]))) == (["alone"], ["table"])


def test_a_stand_ins_move_is_neither_the_persons_choice_nor_their_luck():
    match = steady([BEST, BEST], [(WORSE, {"by": "timer"}), BEST])
    assert parts(match)[0] == (match.result.scores[0], 0, 0)
    assert notes(match) == ["table", "shared"]
    bots_own = steady([(WORSE, {"by": "bot"}), BEST])
    assert (parts(bots_own)[0], notes(bots_own)) == ((160, 0, -20), ["table"])


def test_a_rivals_card_is_not_held_against_a_players_choices():
    pack = steady_pack({1: [], 2: [effect("rivals", "customers", -2)]}, customers=8)
    options = {"pack": pack, "days": 1}
    match = lemontable.new_match("lemonade-stand", 2, options=options, stack={"dollars": [1, 2]})
    play(match, f"0: {BEST}; 1: dollar 2; 1: {BEST}")
    assert parts(match) == [(160, 0, 0), (180, 0, 0)]


def test_a_round_that_was_never_scored_is_in_no_part():
    match = steady([BEST, BEST], more_days=1)
    match.play(0, WORSE)
    match.stop()
    assert (parts(match), notes(match)) == ([(180, 0, 0)] * 2, ["table", "stopped"])


def test_a_good_deals_game_stopped_in_its_first_auction_is_all_average():
    match = play_on(lemontable.new_match("good-deals", 3, seed=1), moves=2)
    match.stop()
    assert parts(match) == [(60, 0, 0)] * 3


def test_the_tip_is_the_costliest_error_and_the_praise_a_good_choice():
    match = steady([BEST], [POOR], [BEST], ["price 5 signs 25"])
    assert told(match) == [("coach-good-cups", 0), ("coach-no-cups", 3)]


@pytest.mark.parametrize(
    ("days", "praise", "tip"),
    [
        ([BEST], ("coach-good-cups", 0), ("coach-tip-none", None)),
        ([WORSE], ("coach-praise-practice", None), ("coach-too-cheap", 0)),
        ([(BEST, {"hint": True})], ("coach-praise-hint", None), ("coach-tip-none", None)),
        ([(BEST, {"by": "bot"}), WORSE], ("coach-praise-practice", None), ("coach-too-cheap", 1)),
        ([BEST, (WORSE, {"by": "bot"})], ("coach-good-cups", 0), ("coach-tip-none", None)),
    ],
    ids=["perfect", "nothing good", "hinted", "a bot's good move", "a bot's poor move"],
)
def test_praise_and_blame_are_only_for_a_players_own_choices(days, praise, tip):
    assert told(steady(*([day] for day in days))) == [praise, tip]


def test_with_nothing_better_a_small_slip_is_called_close_and_a_mistake_never_is():
    match = played("lemonade-stand", ["easy"], 2, dollar_effects=False, days=3)
    seat = review_of(match).seats[0]
    verdicts = {decision.line: decision.verdict for decision in seat.decisions}
    assert set(verdicts.values()) == {"slip", "mistake"}
    assert (seat.praise.remark.message, verdicts[seat.praise.line]) == ("coach-praise-near", "slip")
    assert told(steady([WORSE], [WORSE]))[0] == ("coach-praise-practice", None)


@pytest.mark.long
def test_a_game_with_no_choices_is_not_called_perfect():
    match = lemontable.new_match("lemonade-stand", seed=0)
    match.stop()
    assert told(match) == [("coach-praise-practice", None), ("coach-tip-play", None)]
