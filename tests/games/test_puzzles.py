import json
from functools import cache, partial
from itertools import pairwise

import pytest

import lemontable
from benchmarks.summer import SUMMER, reached
from lemontable.analysis.coach import coach_of
from lemontable.analysis.puzzles import LEVELS, mistakes_in, new_puzzle, own_puzzle, setter_of
from lemontable.core.record import record_of
from lemontable.games import GAMES, set_up
from lemontable.games.lemon.decks import STANDARD_DECK
from tests.application.harness import AppHarness, with_virtual_time
from tests.browser.lemon_tables import build_nearly_won_deal
from tests.games.setups import every_game_with

STAND = "lemonade-stand"
EVERY_LEVEL = range(1, LEVELS + 1)


@cache
def puzzle_of(game, level, seed="2026-12-26"):
    return new_puzzle(partial(set_up, game), setter_of(GAMES[game]), level, seed)


@pytest.mark.parametrize("level", EVERY_LEVEL)
@every_game_with("puzzles")
def test_exactly_one_move_is_right_and_each_has_words_in_every_language(game, level):
    puzzle = puzzle_of(game, level)
    assert [at for at, c in enumerate(puzzle.choices) if not c.is_error] == [puzzle.answer]
    assert len({choice.move for choice in puzzle.choices}) == len(puzzle.choices) > 1
    assert puzzle.view.seat == puzzle.seat
    for phrase in (puzzle.question, *(p for c in puzzle.choices for p in (c.remark, c.played))):
        for language in ("en", "es", "pt-BR"):
            assert GAMES[game].say(phrase.message, phrase.details_in(language), language)


@pytest.mark.parametrize("game", [STAND, "good-deals"])
def test_a_money_puzzle_is_graded_as_the_coach_grades_a_game_and_gets_closer_by_level(game):
    stages = setter_of(GAMES[game]).stages
    assert all(a.gap[0] > b.gap[0] and a.choices <= b.choices for a, b in pairwise(stages))
    for level, stage in enumerate(stages, 1):
        puzzle = puzzle_of(game, level)
        costs = [c.cost - c.uncertainty for c in puzzle.choices if c.is_error]
        assert stage.gap[0] <= min(costs) <= max(costs) <= stage.gap[1]


def test_the_stands_answer_earns_most_over_every_card_that_could_come():
    puzzle = puzzle_of(STAND, LEVELS)
    options, forecast = puzzle.options | {"pack": "summer-fair"}, puzzle.view.forecast.id

    def earned(move):
        total = 0
        for card in {card.id for card in puzzle.pack.weather} - {forecast}:
            stack = {"weather": [forecast, card]}
            match = lemontable.new_match(STAND, 1, options=options, stack=stack)
            match.play(0, move)
            total += match.result.scores[0]
        return total

    totals = [earned(choice.move) for choice in puzzle.choices]
    assert [at for at, total in enumerate(totals) if total == max(totals)] == [puzzle.answer]


@pytest.mark.parametrize("level", EVERY_LEVEL)
def test_a_races_answer_alone_works_towards_a_set_that_is_all_in_sight(level):
    for seed in "abc":
        puzzle = puzzle_of("lemon", level, seed)
        hand, middle = ([card[:-1] for card in c] for c in (puzzle.view.hand, puzzle.view.middle))
        for at, choice in enumerate(puzzle.choices):
            verb, rank = choice.move[:-1].split()
            wanted = (hand + middle).count(rank) == 4 and hand.count(rank) > 1
            assert (wanted == (verb == "take")) == (at == puzzle.answer)


def wasteful_week(**notes):
    options = {"days": 3, "dollar_effects": False, "start_cents": 100}
    match = lemontable.new_match(STAND, 1, seed=1, options=options)
    match.play(0, coach_of(match.game).hint(match.observe(0)).move)
    match.play(0, "price 5 signs 25", **notes)
    match.play(0, coach_of(match.game).hint(match.observe(0)).move)
    return match


def test_a_mistake_comes_back_with_the_coachs_own_grade_unless_another_made_it():
    setter, match = setter_of(GAMES[STAND]), wasteful_week()
    assert mistakes_in(setter, match, 0) == [1]
    puzzle = own_puzzle(setter, match, 0, 1)
    graded = coach_of(match.game).grade(match.rewound(1).observe(0), "price 5 signs 25")
    assert graded in puzzle.choices and puzzle.choices[puzzle.answer].move == graded.best
    for notes in ({"by": "bot"}, {"by": "timer"}, {"hint": True}):
        assert mistakes_in(setter, wasteful_week(**notes), 0) == []


def test_dropping_the_wrong_card_beside_a_finishing_one_comes_back():
    match = lemontable.new_match("lemon", 2, stack=build_nearly_won_deal(STANDARD_DECK, 4))
    setter = setter_of(GAMES["lemon"])
    match.play(0, "look 1")
    hand = match.view(0).hand
    ranks = [card[:-1] for card in hand]
    match.play(0, f"drop {max(hand, key=lambda card: ranks.count(card[:-1]))}")
    [line] = mistakes_in(setter, match, 0)
    puzzle = own_puzzle(setter, match, 0, line)
    odd_one = min(hand, key=lambda card: ranks.count(card[:-1]))
    assert puzzle.choices[puzzle.answer].move == f"drop {odd_one}"


@with_virtual_time
async def test_the_routes_repeat_a_puzzle_and_say_what_is_wrong_with_a_request():
    site, record = AppHarness(), record_of(wasteful_week())
    fetch = partial(site.fetch, "POST")
    one, again, other = [await fetch("/api/puzzles", game=STAND, level=3, seed=s) for s in "aab"]
    assert one == again != other
    assert await fetch("/api/mistakes", record=record, seat=0) == [1]
    unfinished = "\n".join(record.splitlines()[:-1])
    for path, body, code in (
        ("puzzles", {"game": STAND, "level": 6, "seed": ""}, "bad-request"),
        ("puzzles", {"game": STAND, "level": 1, "seed": "a\n"}, "bad-request"),
        ("own-puzzles", {"record": record, "seat": 0, "line": 0}, "no-puzzle"),
        ("own-puzzles", {"record": record, "seat": 0, "line": 99}, "no-puzzle"),
        ("mistakes", {"record": unfinished, "seat": 0}, "game-not-over"),
    ):
        assert (await fetch(f"/api/{path}", **body))["code"] == code
    assert "chess" in json.dumps(await fetch("/api/puzzles", game="chess", level=1, seed=""))


@with_virtual_time
async def test_a_rival_has_its_name_and_each_game_says_who_was_dealt_in_and_how():
    site = AppHarness()
    table = {"game": STAND, "name": "Ana", "options": {"days": 1}, "rival": "Sprout"}
    assert (await site.fetch("POST", "/api/rival-tables", **table, level="x"))[
        "code"
    ] == "no-such-bot"
    opened = await site.fetch("POST", "/api/rival-tables", **table, level="easy")
    ana, results = await site.connect(opened["code"], opened["token"]), []
    for request, more in (("start", {}), ("rematch", {"same_deal": True})):
        await ana.request(request, **more)
        await ana.wait_until(lambda: ana.state["game_number"] > len(results))
        results.append(await ana.play_out())
    games = (await site.fetch("GET", f"/api/tables/{opened['code']}/games", ana.token))["games"]
    assert [(g["names"], g["bots"], g["fresh"], g["scores"]) for g in games] == [
        (["Ana", "Sprout"], ["easy"], fresh, result["scores"])
        for fresh, result in zip((True, False), results, strict=True)
    ]


def test_the_summers_goals_rise_and_reaching_them_all_earns_every_reward():
    weeks = SUMMER["weeks"]
    gains = [week["goal"] - week["start"] for week in weeks]
    assert len(weeks) == 10 and gains[0] > 0 and gains == sorted(set(gains))
    assert max(reward["savings"] for reward in SUMMER["rewards"]) <= sum(gains)
    for week in weeks:
        match = lemontable.new_match(STAND, 1 + len(week["bots"]), options=week["options"])
        assert match.standings().scores[0] == week["start"]
    first, late = (reached(weeks[at], "easy", 30) for at in (0, -2))
    assert first > 0.7 and 0.1 < late < 0.5
