import pytest

import lemontable
from lemontable.analysis.review import Marks
from lemontable.classroom.debrief.analysis import analyze_table, precompute_analysis
from lemontable.classroom.debrief.topics import build_luck_talk, build_progress_talk
from lemontable.core.record import record_of
from lemontable.games.good_deals.coach import GameCoach
from tests.classroom.factories import debrief_matches, play_match
from tests.games.coaching import check_wording, review_of
from tests.games.setups import games_with

STAND = {"game": "lemonade-stand", "days": 3, "dollar_effects": False}


def play_stand(*levels, **options):
    return play_match(levels=levels, **STAND, **options)


def collect_stats(debrief):
    return {stat.label.message: stat.value for topic in debrief.topics for stat in topic.stats}


def test_stand_statistics_match_the_ledger():
    matches = [play_stand("random", "easy"), play_stand("random", "medium", bot_seed=1)]
    debrief = debrief_matches(matches)
    sales = [sale for match in matches for day in match.view(None).ledger for sale in day.sales]
    made_count, spoiled_count = sum(s.cups for s in sales), sum(s.cups - s.sold for s in sales)
    assert spoiled_count and debrief.topics[-1].headline.details == {
        "spoiled": spoiled_count,
        "made": made_count,
    }
    overpriced_count = sum(sale.plan.price > sale.demand for sale in sales)
    assert collect_stats(debrief)["debrief-stand-dear"] == round(
        100 * overpriced_count / len(sales)
    )
    scores = sorted((score for match in matches for score in match.result.scores), reverse=True)
    assert [pupil.score for pupil in debrief.pupils] == scores
    errors = [d for m in matches for a in review_of(m).seats for d in a.decisions if d.is_error]
    top_mistake = debrief.mistakes[0]
    assert top_mistake.count == sum(error.idea == top_mistake.idea for error in errors)
    assert top_mistake.count == max(mistake.count for mistake in debrief.mistakes)
    assert sum(mistake.count for mistake in debrief.mistakes) == len(errors)
    assert debrief.same_deal and not debrief.stopped
    check_wording(matches[0].game, debrief)


def test_the_question_rounds_the_class_average_half_up():
    debrief = debrief_matches([play_stand("random", "easy", seed=3)])
    assert [pupil.score for pupil in debrief.pupils] == [220, 105]
    assert [q.details["money_class"] for q in debrief.questions if "money_class" in q.details] == [
        163
    ]


def test_the_expert_plays_the_same_deal_and_stops_where_the_class_did():
    for seed, moves in ((1, None), (2, None), (2, 2)):
        analysis = analyze_table("T", record_of(play_stand("random", seed=seed, moves=moves)))
        [played] = analysis.seats
        weather = [day.weather for day in played.facts]
        assert len(weather) == (moves or 3)
        assert [[day.weather for day in game] for game in played.experts] == [weather] * 3
        assert analysis.results[0].expert > analysis.review.seats[0].score
    assert not debrief_matches([play_stand("easy", seed=1), play_stand("easy", seed=2)]).same_deal


@pytest.mark.parametrize("by", ["bot", "timer"])
@pytest.mark.parametrize("setup", [STAND, {"game": "lemon"}], ids=lambda setup: setup["game"])
def test_stand_in_moves_are_not_attributed_to_the_pupil(setup, by):
    match = play_match(levels=["easy", "easy"], by=[by], **setup)
    with_stand_in, with_bot = debrief_matches([match]), debrief_matches([match], bots=[0])
    assert with_stand_in.mistakes == with_bot.mistakes
    actual, expected = (
        {k: v for k, v in collect_stats(d).items() if "expert" not in k}
        for d in (with_stand_in, with_bot)
    )
    assert actual == expected != {}
    [absent] = [pupil for pupil in with_stand_in.pupils if pupil.id == 0]
    assert (absent.marks[0].choices, absent.moments) == (0, ())
    assert absent.stand_ins == sum(line.seat == 0 for line in match.history) > 0


def test_good_deals_shows_own_trades_and_everyones_taxes():
    match = play_match("good-deals", ["easy", "medium"], 1, by=["timer"], challenge=True)
    debrief, shops = debrief_matches([match]), match.view(None).shops
    _, prices, _ = debrief.topics
    gains, losses, _ = prices.figures[0].series
    points = sorted((p.x, p.y) for p in (*gains.points, *losses.points) for _ in range(p.count))
    assert points == sorted((note.price, note.check) for note in shops[1].notes)
    taxes = {card.number for card in match.game.pack.challenge if card.tax}
    tax_total = sum(-shop.challenge.amount for shop in shops if shop.challenge.card in taxes)
    assert collect_stats(debrief)["debrief-deals-tax-total"] == tax_total > 0
    check_wording(match.game, debrief)


def test_precomputed_analysis_is_reused(monkeypatch):
    full_match = play_match("good-deals", ["easy", "easy"], 3, moves=12, challenge=True)
    expected = analyze_table("T", record_of(full_match))
    match = lemontable.new_match("good-deals", 2, seed=3, options={"challenge": True})
    for line in full_match.history[:-1]:
        match.follow(line)
        precompute_analysis("T", record_of(match))
    monkeypatch.delattr(GameCoach, "choices")
    assert analyze_table("T", record_of(full_match)) == expected


@pytest.mark.parametrize("game", games_with("debriefer"))
def test_a_class_ended_before_anyone_moved_still_has_its_results(game):
    options = {"days": 3, "dollar_effects": False} if game == STAND["game"] else {}
    match = lemontable.new_match(game, 2, seed=3, options=options)
    match.stop()
    debrief = debrief_matches([match], [match])
    assert debrief.stopped and (debrief.topics, debrief.progress) == ((), None)
    assert [pupil.score for pupil in debrief.pupils] == list(match.result.scores)
    check_wording(match.game, debrief)


@pytest.mark.parametrize(("game", "options"), [("lemon", {"teams": True}), ("limonada", {})])
def test_a_race_counts_every_swap(game, options):
    matches = [
        play_match(game, ["easy", "medium"] * 2, bot_seed=bot_seed, **options)
        for bot_seed in range(2)
    ]
    debrief = debrief_matches(matches[:1], matches)
    take_count = sum(line.move.startswith("take") for match in matches for line in match.history)
    assert collect_stats(debrief)["debrief-race-all-swaps"] == take_count
    assert debrief.progress and debrief.questions and not debrief.money
    check_wording(matches[0].game, debrief)


def test_playing_better_shows_as_progress():
    debrief = debrief_matches([play_stand(*["random"] * 6)], [play_stand(*["expert"] * 6, seed=2)])
    assert debrief.progress.headline.message == "debrief-progress-better"
    assert all(len(pupil.marks) == 2 for pupil in debrief.pupils)


@pytest.mark.parametrize(
    ("after", "trend"),
    [
        ([7, 8, 7, 9, 8], "better"),
        ([1, 2, 3, 1, 2], "worse"),
        ([9, 2, 8, 3, 6], "same"),
        ([9], "few"),
    ],
)
def test_an_insignificant_change_is_not_reported_as_progress(after, trend):
    games = [dict.fromkeys(range(6), Marks(10, 5)), {n: Marks(10, g) for n, g in enumerate(after)}]
    talk = build_progress_talk(games, range(1, len(games) + 1))
    assert talk.topics[0].headline.message == f"debrief-progress-{trend}"
    check_wording(play_stand("easy").game, talk)


@pytest.mark.parametrize(
    ("luck_amount", "dominant_factor"), [(4, "choices"), (22, "both"), (50, "luck")]
)
def test_the_luck_headline_names_the_dominant_factor(luck_amount, dominant_factor):
    talk = build_luck_talk({1: Marks(5, 5, luck_amount, 0), 2: Marks(5, 1, 0, 20)})
    [topic] = talk.topics
    assert topic.headline.message == f"debrief-luck-{dominant_factor}"
    assert [point.pupil for point in topic.figures[0].series[0].points] == [1, None]
    check_wording(play_stand("easy").game, talk)


@pytest.mark.parametrize(
    ("marks", "labelled_pupils"),
    [
        ([Marks(7, 7, 0, 1), Marks(7, 5, 5, 9), Marks(7, 1, 50, 40)], {0}),
        ([Marks(7, 7, 0, 1), Marks(7, 6, 50, 3), Marks(7, 3, 5, 9), Marks(7, 1, 0, 40)], {0, 1}),
        ([Marks(1, 1, 0, 0), Marks(7, 6, 9, 3), Marks(7, 3, 5, 9), Marks(7, 1, 0, 40)], {1}),
    ],
    ids=["the luckiest chose worst", "the luckiest chose well", "one was mostly away"],
)
def test_the_luck_chart_labels_only_pupils_with_good_decisions(marks, labelled_pupils):
    [topic] = build_luck_talk(dict(enumerate(marks))).topics
    assert {point.pupil for point in topic.figures[0].series[0].points} - {None} == labelled_pupils


@pytest.mark.parametrize(
    ("setup", "moves", "row"),
    [
        ({**STAND, "days": 7, "start_cents": 5}, None, "stand-mommy"),
        ({"game": "good-deals"}, 9, "debrief-deals-unsold"),
        ({"game": "good-deals", "challenge": True}, None, "debrief-deals-card"),
    ],
    ids=["nickels", "ended early", "challenge"],
)
def test_a_pupils_ledger_sums_to_the_score(setup, moves, row):
    match = play_match(levels=["random"] * 2, moves=moves, **setup)
    debrief = debrief_matches([match])
    for pupil in debrief.pupils:
        *amounts, total = (cells[-1] for cells in pupil.ledger.rows)
        assert sum(amounts) == total == pupil.score
        assert {len(cells) for cells in pupil.ledger.rows} == {len(pupil.ledger.columns)}
        assert pupil.stopped == (moves is not None)
    assert row in {cells[0].message for pupil in debrief.pupils for cells in pupil.ledger.rows}
    check_wording(match.game, debrief)


def test_teammates_ledgers_sum_to_the_team_score():
    match = play_match("lemon", ["easy", "medium"] * 2, teams=True)
    pile_counts = {
        pupil.id: sum(isinstance(cells[-1], int) for cells in pupil.ledger.rows)
        for pupil in debrief_matches([match]).pupils
    }
    assert (
        pile_counts[0] + pile_counts[2],
        pile_counts[1] + pile_counts[3],
    ) == match.result.scores[:2]
