import pickle
import random
from collections import Counter

import pytest

import lemontable
from benchmarks.race_pace import timed_race
from benchmarks.races import MIXES, lengths, race_tables, title
from lemontable.games import GAMES
from lemontable.games.lemon.bots.habits import EASY, EXPERT, MEDIUM
from lemontable.games.lemon.bots.memory import Memory
from lemontable.games.lemon.bots.rivals import Rivals
from lemontable.games.lemon.decks import STANDARD_DECK
from lemontable.games.lemon.view import Caught, PileSeen, UnoSaid
from lemontable.lab.arena import compare
from lemontable.lab.race import SeededRace
from tests.games.setups import events_of, play

LEVELS = ["easy", "medium", "expert"]
every_level = pytest.mark.parametrize("level", LEVELS)
both_races = pytest.mark.parametrize("game", ["lemon", "limonada"])
some_tables = pytest.mark.parametrize(
    "table",
    [("lemon", 2, {}), ("lemon", 4, {"teams": True}), ("limonada", 5, {})],
    ids=title,
)


def start(table, seed, **more):
    game, players, options = table
    return lemontable.new_match(game, players, seed=seed, options=options, **more)


def steps(match, levels, seed, speeds=None, most=3000):
    """Plays on, and gives each seat and its bot's move just before that is made."""
    chance = random.Random(seed)
    bots = [lemontable.new_bot(level, match.game, seed=seed) for level in levels]
    for _ in range(most):
        weights = [speeds[seat] if speeds else 1 for seat in match.waiting]
        if not any(weights):
            return
        [seat] = chance.choices(match.waiting, weights)
        move = bots[seat].choose(match.observe(seat))
        yield seat, move
        match.play(seat, move)


def run(match, levels, seed, **more):
    return list(steps(match, levels, seed, **more))


@pytest.mark.parametrize("table", list(race_tables()), ids=title)
def test_every_race_finishes(table):
    for levels in (*MIXES, ("expert",)):
        assert None not in lengths(table, levels, 2)


@pytest.mark.long
@both_races
def test_medium_nearly_always_beats_random(game):
    assert compare(game, ["medium", "random"], 10).bots[0].win_rate >= 0.9


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "better", "worse", "games", "least"),
    [
        ("lemon", "easy", "random", 6, 0.8),
        ("lemon", "medium", "easy", 30, 0.65),
        ("lemon", "expert", "medium", 120, 0.65),
        ("limonada", "medium", "easy", 10, 0.65),
        ("limonada", "expert", "medium", 30, 0.65),
    ],
)
def test_each_level_beats_the_one_below(game, better, worse, games, least):
    assert compare(game, [better, worse], games).bots[0].win_rate >= least


def test_a_slow_forgetful_child_can_beat_easy_but_not_medium():
    wins = {
        level: sum(timed_race("lemon", ["child", level], seed)[0] for seed in range(25))
        for level in ("easy", "medium")
    }
    assert wins["easy"] >= 5 > wins["medium"]


@every_level
@some_tables
def test_a_rebuilt_bot_makes_the_same_move(level, table):
    match = start(table, 1)
    for number, (seat, move) in enumerate(steps(match, [level] * table[1], 1)):
        if number % 3 == 0:
            observation = pickle.loads(pickle.dumps(match.observe(seat)))
            assert lemontable.new_bot(level, match.game, seed=1).choose(observation) == move
    assert match.result


@every_level
def test_one_bot_can_be_handed_any_game_seat_or_branch_in_any_order(level):
    observations = []
    for table in (("lemon", 2, {}), ("lemon", 4, {}), ("lemon", 4, {"teams": True})):
        trunk = start(table, 2)
        run(trunk, ["medium"] * table[1], 2, most=30)
        for seed in (3, 4):
            branch = trunk.copy()
            moves = steps(branch, ["easy"] * table[1], seed, most=25)
            observations += [branch.observe(seat) for seat, _ in moves]
    shuffled = random.Random(0).sample(observations, len(observations))
    veteran = lemontable.new_bot(level, trunk.game, seed=5)
    for observation in observations + shuffled:
        fresh = lemontable.new_bot(level, trunk.game, seed=5)
        assert veteran.choose(observation) == fresh.choose(observation)


@every_level
@some_tables
def test_a_bot_takes_over_in_the_middle_of_a_swap(level, table):
    match = start(table, 3)
    run(match, ["random"] * table[1], 3, most=60)
    if not match.view(0).hand:
        match.play(0, match.moves(0)[0])
    while match.view(0).hand:
        match.play(0, f"drop {match.view(0).hand[0]}")
    run(match, [level] * table[1], 3)
    assert match.result


@every_level
@some_tables
def test_cards_that_it_cannot_see_never_change_its_choice(level, table):
    """The same moves are played on a deal whose unseen cards have changed places."""
    match = start(table, 4)
    deal = list(match.deal["cards"])
    history, changed = [], 0
    for seat, move in steps(match, [level] * table[1], 4, most=45):
        known = {card for event in match.events(seat) for card in getattr(event, "cards", ())}
        known |= {getattr(event, "card", None) for event in match.events(seat)}
        hidden = [place for place, card in enumerate(deal) if card not in known]
        other_deal = deal.copy()
        for place, source in zip(hidden, hidden[1:] + hidden[:1], strict=True):
            other_deal[place] = deal[source]
        twin = start(table, 4, stack={"cards": other_deal})
        for line in history:
            twin.play(*line)
        assert lemontable.new_bot(level, twin.game, seed=4).choose(twin.observe(seat)) == move
        changed += other_deal != deal
        history.append((seat, move))
    assert changed >= 20


@every_level
def test_seeds_vary_the_play(level):
    match = play(start(("lemon", 2, {}), 5), "0: look 1")
    games = {
        tuple(run(match.copy(), [level] * 2, seed, speeds=[1, 0], most=25)) for seed in range(6)
    }
    assert len(games) >= 5


@every_level
@pytest.mark.parametrize("table", [("lemon", 4, {}), ("limonada", 3, {})], ids=title)
def test_bots_make_every_set_that_an_idle_player_leaves_them(level, table):
    match = start(table, 6)
    state, sets = match._state, match.game.rules.deck.sets
    free = Counter(match.deal["cards"]) - Counter(c for pile in state.piles[0] for c in pile)
    possible = 0
    for cards in map(Counter, sets):
        possible += cards <= free
        free -= cards
    for _ in steps(match, [level] * table[1], 6, speeds=[0, 1, 1, 1]):
        if sum(match.standings().scores) == possible:
            break
    assert possible > 1
    assert match.result or sum(match.standings().scores) == possible


@every_level
@some_tables
def test_a_race_with_a_very_slow_player_still_ends(level, table):
    match = start(table, 7)
    run(match, ["easy"] + [level] * (table[1] - 1), 7, speeds=[0.15, 1, 1, 1, 1])
    assert match.result


def uno_calls(level):
    said, caught = 0, 0
    for seed in range(8):
        match = lemontable.new_match("limonada", 8, seed=seed)
        bots = [lemontable.new_bot(level, match.game, seed=seed)] * 8
        race = SeededRace(match, seed)
        while race.mover is not None:
            race.step(bots[race.mover].choose(race.observe(race.mover)))
        said += len(events_of(match, UnoSaid))
        caught += len(events_of(match, Caught))
    return said, caught


def test_bots_mostly_say_uno_and_are_sometimes_caught():
    said, caught = uno_calls("medium")
    assert said > caught > 0


def memory_of(match, seat, habits):
    memory = Memory(0, seat, match.view(seat), habits)
    memory.catch_up(match.events(seat))
    return memory


def test_higher_levels_remember_more_of_their_piles():
    match = lemontable.new_match("limonada", 2, seed=8)
    play(match, ";".join(f"0: look {pile}" for pile in range(1, 14)))
    easy, medium, expert = (memory_of(match, 0, h).recall() for h in (EASY, MEDIUM, EXPERT))
    assert expert == {seen.pile: seen.cards for seen in events_of(match, PileSeen, 0)}
    assert 1 <= len(easy) < len(medium) < len(expert)


def test_expert_keeps_back_the_card_that_a_rival_was_seen_to_need():
    middle, own = ["7C", "7D", "7H", "2C"], ["KC", "KD", "7S", "9H"]
    match = lemontable.new_match("lemon", 2, seed=9, stack={"cards": middle + own})
    match.play(1, "look 1")
    for card, seven in zip(match.view(1).hand, middle[:3], strict=False):
        play(match, f"1: drop {card}; 1: take {seven}")
    rivals = Rivals(match.view(0), memory_of(match, 0, EXPERT))
    assert rivals.claim == {STANDARD_DECK.set_of["7S"]: 3}

    def sevens_dropped(level):
        games = (run(match.copy(), [level] * 2, s, speeds=[1, 0], most=30) for s in range(10))
        return sum((0, "drop 7S") in moves for moves in games)

    assert sevens_dropped("expert") == 0 < sevens_dropped("medium")


@pytest.mark.parametrize(
    "move", ["look 1", "rest", "drop wild", "take wild", "call", "uno", "catch 1"]
)
def test_easy_is_slower_than_medium_and_expert_is_no_quicker(move):
    easy, medium, expert = (GAMES["limonada"].level(level).pace(move) for level in LEVELS)
    assert easy > medium == expert > 0.5


@every_level
def test_an_uno_said_at_once_beats_the_grace_even_with_jitter(level):
    limonada = GAMES["limonada"]
    assert 1.3 * limonada.level(level).pace("uno") < limonada.grace("catch 0")
