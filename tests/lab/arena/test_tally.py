import random

import pytest

from lemontable.lab.arena import compare, new_plan
from lemontable.lab.arena.games import Outcome
from lemontable.lab.arena.tally import Tally

DUEL = new_plan("good-deals", ["random", "random"], 1)


def first_bot(winners, scores=None):
    scores = scores or [0] * len(winners)
    outcomes = (Outcome(n, (scores[n], 0), won) for n, won in enumerate(winners))
    return Tally(DUEL, outcomes).report().bots[0]


def width(interval):
    return interval[1] - interval[0]


@pytest.mark.parametrize("players", range(2, 7))
def test_each_deal_puts_every_bot_in_every_seat(players):
    plan = new_plan("good-deals", ["random"] * players, 1)
    for deal in range(2):
        seatings = [plan.seating(deal * players + turn) for turn in range(players)]
        for line in (*seatings, *zip(*seatings, strict=True)):
            assert sorted(line) == list(range(players))


def test_the_interval_follows_the_pairing():
    luck_cancels = first_bot([(0,), (1,)] * 200)
    games_repeat = first_bot([(0,), (0,), (1,), (1,)] * 100)
    assert luck_cancels.win_rate == games_repeat.win_rate == 0.5
    assert width(luck_cancels.win_interval) < 0.03
    assert width(games_repeat.win_interval) == pytest.approx(2 * 1.96 * 0.5 / 200**0.5, rel=0.02)


@pytest.mark.parametrize("rate", [0.5, 0.8, 0.97])
@pytest.mark.parametrize("repeats", [0, 0.9])
def test_intervals_hold_the_truth_about_95_times_in_100(rate, repeats):
    chance, wins_held, scores_held = random.Random(1), 0, 0
    for _ in range(200):
        draws = []
        for _ in range(30):
            draws.append(chance.random())
            draws.append(draws[-1] if chance.random() < repeats else chance.random())
        bot = first_bot([(int(draw > rate),) for draw in draws], draws)
        wins_held += bot.win_interval[0] <= rate <= bot.win_interval[1]
        scores_held += bot.score_interval[0] <= 0.5 <= bot.score_interval[1]
    assert wins_held >= 182
    assert 182 <= scores_held <= 198


def test_a_clean_sweep_of_a_few_games_proves_little():
    bot = first_bot([(0,)] * 3)
    assert bot.win_interval[0] < 0.5 < bot.win_rate == bot.win_interval[1] == 1
    assert bot.score_interval is None


def test_a_tie_is_split():
    bot = first_bot([(0, 1), (0,), (1,), (0, 1)])
    assert (bot.wins, bot.ties, bot.win_rate) == (1, 2, 0.5)


def test_partners_stay_together_and_their_win_is_no_tie():
    report = compare("lemon", ["medium", "random"] * 2, 8, options={"teams": True})
    assert [(bot.wins, bot.ties) for bot in report.bots] == [(8, 0), (0, 0)] * 2
