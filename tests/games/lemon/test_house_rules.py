"""Fewer piles, a helped seat and a slowed seat."""

import pytest

import lemontable
from benchmarks.race_pace import timed_race
from lemontable.games import GAMES
from lemontable.games.lemon.decks import STANDARD_DECK
from lemontable.games.lemon.view import PilesShown
from lemontable.lab.arena import compare
from lemontable.lab.batch import Batch
from lemontable.lab.pettingzoo import env
from lemontable.table import commands
from tests.games.setups import events_of, play
from tests.released.fixture_files import FIXTURES
from tests.table.table_session import TableSession, expect_error

RACES = ("lemon", "limonada")
IN_ORDER = [card for cards in STANDARD_DECK.sets[:5] for card in cards]
# The middle is the twos. Each of seat 0's piles has one card of the other.
MIXED = {"cards": [*IN_ORDER[:7], "4C", "3S", *IN_ORDER[9:]]}


@pytest.mark.parametrize(
    ("game", "players", "options", "sets"),
    [
        ("lemon", 2, {"piles": 3}, 7),
        ("lemon", 4, {"piles": 5, "teams": True}, 11),
        ("limonada", 8, {"piles": 1}, 9),
    ],
)
def test_fewer_piles_are_dealt_from_just_the_whole_sets_they_need(game, players, options, sets):
    match = lemontable.new_match(game, players, seed=1, options=options)
    deck, view = match.game.rules.deck, match.view(0)
    assert sorted(match.deal["cards"]) == sorted(card for four in deck.sets for card in four)
    assert (len(set(deck.sets)), len(view.middle)) == (sets, 4)
    assert {len(piles) for piles in view.sides} == {options["piles"]}


def test_as_many_piles_as_the_rulebook_deals_is_the_rulebooks_game():
    plain = lemontable.new_match("limonada", 4, seed=1)
    for piles in (6, 13):
        match = lemontable.new_match("limonada", 4, seed=1, options={"piles": piles})
        assert (match.deal, match.observe(0)) == (plain.deal, plain.observe(0))


def test_a_helped_seat_sees_its_face_down_piles_and_nobody_else_learns_anything():
    match, plain = (
        play(
            lemontable.new_match("lemon", 2, stack=MIXED, options={"piles": 2, "helped": helped}),
            "0: look 1; 0: drop 4C; 0: take 2C",
        )
        for helped in (1, 0)
    )
    assert match.view(0).face_down == (None, ("3S", "4D", "4H", "4S"))
    assert play(match.copy(), "0: rest").view(0).face_down[0] == ("3C", "3D", "3H", "2C")
    assert len(events_of(match, PilesShown, 0)) == 1
    for other in (1, None):
        assert match.observe(other) == plain.observe(other)


def test_a_helped_partner_does_not_see_the_pile_in_the_others_hand():
    options = {"piles": 2, "helped": 1, "teams": True}
    match = play(lemontable.new_match("lemon", 4, stack=MIXED, options=options), "2: look 2")
    assert match.view(0).face_down == (("3C", "3D", "3H", "4C"), None)


@pytest.mark.parametrize("level", ["medium", "expert"])
def test_a_helped_bot_goes_straight_to_the_pile_that_it_can_finish(level):
    stack = {"cards": ["4C", *IN_ORDER[1:4], "3C", "3D", "5C", "6C", "2C", "4D", "4H", "4S"]}
    match = lemontable.new_match("lemon", 2, stack=stack, options={"piles": 2, "helped": 1})
    bots = (lemontable.new_bot(level, match.game, seed=seed) for seed in range(20))
    assert sum(bot.choose(match.observe(0)) == "look 2" for bot in bots) >= 15


def test_a_seat_that_is_not_there_is_refused():
    with pytest.raises(lemontable.SetupError, match="helped names seat 2, but the last is 1"):
        lemontable.new_match("lemon", 2, options={"helped": 4})


@pytest.mark.parametrize("rule", ["helped", "slowed"])
def test_the_environments_and_the_arena_refuse_a_handicap(rule):
    for start in (
        lambda options: Batch("lemon", 2, 1, options=options),
        lambda options: env("lemon", players=2, options=options),
        lambda options: compare("lemon", ["easy", "easy"], 2, options=options),
    ):
        with pytest.raises(lemontable.SetupError, match=f"{rule} is a house rule"):
            start({rule: 1})


def slowed_table(people=2, slowed=1):
    options = {"piles": 2, "slowed": slowed, "wait": 10}
    table = TableSession("lemon", 2, people, options, MIXED if people == 2 else None).start(
        "medium"
    )
    table.advance_time(table.limits.countdown_seconds)
    return table


def test_a_slowed_seat_waits_before_each_swap_but_may_look():
    table = slowed_table()
    table.play_moves("ana", "look 1")
    with expect_error("slowed"):
        table.play_moves("ana", "drop 4C")
    assert (table["ana"].state.slowed_until, table["ben"].state.slowed_until) == (
        table.now + 10,
        None,
    )
    table.advance_time(10)
    table.play_moves("ana", "drop 4C", "drop 3C", "take 2C")
    table.advance_time(9.9)
    with expect_error("slowed"):
        table.play_moves("ana", "take 3C")
    table.advance_time(0.1)
    table.play_moves("ana", "take 3C")


def test_a_restart_does_not_cut_a_wait_short():
    table = slowed_table()
    table.advance_time(10)
    table.play_moves("ana", "look 1", "drop 4C", "take 2C")
    table.restart()
    table.connect("ana")
    with expect_error("slowed"):
        table.play_moves("ana", "drop 2C")


def test_a_slowed_bot_keeps_playing_but_never_swaps_early():
    table = slowed_table(people=1, slowed=2)
    table.advance_time(70)
    takes = [line.at for line in table.lines if line.move.startswith("take")]
    assert len(takes) >= 3
    assert all(10 <= after - before < 20 for before, after in zip([0, *takes], takes, strict=False))


def test_a_handicap_follows_its_player_round_the_lobby():
    table = TableSession("lemon", 4, 2, {"helped": 0b10, "slowed": 0b1101})
    table.send_command("ana", commands.Swap, 1, 3)
    options = table["ben"].table.options
    assert (options["helped"], options["slowed"]) == (0b1000, 0b0111)
    table.send_command("ana", commands.Configure, players=2)
    options = table["ben"].table.options
    assert (options["helped"], options["slowed"]) == (0b10, 0b01)


@pytest.mark.parametrize("game", RACES)
def test_the_preset_gives_the_model_child_an_even_and_short_game(game):
    options = GAMES[game].child_preset.options
    races = [timed_race(game, ("child", "medium"), seed, options) for seed in range(30)]
    assert 9 <= sum(won for won, _ in races) <= 21
    assert max(seconds for _, seconds in races) < 300


def test_a_record_with_house_rules_opens_and_is_reviewed():
    match = lemontable.load_record(FIXTURES / "record-house-rules-1.jsonl")
    assert match.game.options == {"piles": 3, "helped": 1, "slowed": 2, "wait": 15}
    assert max(match.result.scores) == 3
    coach = match.game.descriptor.create_coach(match.game)
    helped, _ = coach.review(match, lambda *_: None).seats
    assert helped.openings and all(chance.known for chance in helped.openings)
