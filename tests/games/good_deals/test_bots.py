"""How Good Deals' bots play."""

import subprocess
import sys
from collections import Counter
from itertools import product

import pytest

import lemontable
from benchmarks.money_levels import BIDDERS, LADDER
from lemontable.core.selfplay import play_alone
from lemontable.games.good_deals.view import BidMade, SatOut
from lemontable.lab.arena import compare
from tests.games.good_deals.packs import pack_with
from tests.games.setups import events_of

GAME = "good-deals"


def win_rate(bot, rival, players, games):
    return compare(GAME, [bot, *[rival] * (players - 1)], games).bots[0].win_rate


def until_selling(match):
    bot = match.game.new_bot("medium", 0)
    while match.view(None).phase == "buying":
        match.play(match.waiting[0], bot.choose(match.observe(match.waiting[0])))
    return match


@pytest.mark.parametrize(
    ("bot", "rival", "least"),
    [("easy", "random", 0.9), ("medium", "random", 0.9), ("medium", "easy", 0.7)],
)
def test_each_level_beats_the_one_below(bot, rival, least):
    assert win_rate(bot, rival, 2, 60) >= least


@pytest.mark.parametrize(("players", "least"), [(2, 0.85), (3, 0.5), (4, 0.4), (5, 0.3), (6, 0.25)])
def test_expert_wins_more_than_its_share_against_medium(players, least):
    assert win_rate("expert", "medium", players, 24) >= least


@pytest.mark.long
@pytest.mark.parametrize(("bot", "rival"), LADDER)
def test_each_level_above_medium_is_a_step_that_can_be_climbed(bot, rival):
    assert 0.55 < win_rate(bot, rival, 2, 40) < 0.95


@pytest.mark.parametrize("style", BIDDERS)
def test_expert_holds_up_against_other_styles(style):
    assert win_rate("expert", style, 2, 16) >= 0.75


@pytest.mark.parametrize(("level", "rule"), list(product(["easy", "medium"], ["top", "any"])))
def test_auctions_are_brisk_and_leave_money_for_later(level, rule):
    game = lemontable.new_match(GAME, 4, options={"raise_rule": rule}).game
    matches = [play_alone(game, [game.new_bot(level, seed)] * 4, seed) for seed in range(15)]
    rounds = 6 * len(matches)
    assert sum(len(events_of(match, BidMade)) for match in matches) / rounds < 8
    assert sum(len(events_of(match, SatOut)) for match in matches) / rounds < 0.3


@pytest.mark.parametrize("players", range(2, 7))
def test_every_level_finishes_a_game_with_any_options(players):
    pack = pack_with({n: ("percent_of_profit", 60 * n - 200) for n in range(1, 7)})
    options = {"challenge": True, "raise_rule": "any", "pack": pack}
    game = lemontable.new_match(GAME, players, options=options).game
    levels = ["expert", "random", "easy", "hard", "tricky", "random"][:players]
    assert play_alone(game, [game.new_bot(level, 1) for level in levels], players).result


@pytest.mark.parametrize("level", ["easy", "medium", "tricky", "expert"])
def test_what_a_bot_cannot_see_never_changes_its_choice(level):
    def choices(seed):
        """Seat 1 goes broke, so the next round discards a product unseen. Then a sale is sealed."""
        first = lemontable.new_match(GAME, 3, seed=seed, stack={"products": [9, 3, 20, 14, 6]})
        for seat, move in enumerate(["bid 1", "bid 60", "bid 2"]):
            first.play(seat, move)
        stack = {"products": list(range(1, 25)), "checks": [5, 60, 115]}
        second = until_selling(lemontable.new_match(GAME, 3, seed=seed, stack=stack))
        second.play(1, second.moves(1)[seed])
        observations = first.observe(first.waiting[0]), second.observe(0)
        return [first.game.new_bot(level, own).choose(o) for own in range(4) for o in observations]

    assert choices(0) == choices(1) == choices(2)


def test_expert_cannot_be_read_in_a_sale():
    favourites = []
    for deal in range(4):
        match = until_selling(lemontable.new_match(GAME, 3, seed=deal))
        bots = [match.game.new_bot("expert", seed) for seed in range(12)]
        offers = Counter(bot.choose(match.observe(0)) for bot in bots)
        favourites.append(max(offers.values()) / len(bots))
    assert sum(favourites) / len(favourites) < 0.75


def test_easy_and_medium_do_not_load_numpy():
    script = (
        "import sys, lemontable\n"
        "for name in ('good-deals', 'lemonade-stand'):\n"
        "    match = lemontable.new_match(name)\n"
        "    match.game.descriptor.warm_up('medium', match.game)\n"
        "    for level in ('easy', 'medium'):\n"
        "        match.game.new_bot(level, 0).choose(match.observe(0))\n"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
