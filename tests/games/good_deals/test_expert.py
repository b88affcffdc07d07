"""The estimates behind Good Deals' expert, checked against the rules themselves."""

from importlib.resources import files
from itertools import combinations, permutations
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lemontable
from lemontable.core.rules import Draw, Over
from lemontable.games.good_deals import expert
from lemontable.games.good_deals.encoding import ACTIONS
from lemontable.games.good_deals.expert import endgame, lookahead, zero_sum
from lemontable.games.good_deals.expert.features import SELL
from lemontable.games.good_deals.expert.network import PLACES, network_for
from lemontable.games.good_deals.expert.positions import Reader, joined
from lemontable.games.good_deals.view import ProductsBought
from tests.games.good_deals.packs import pack_with
from tests.games.setups import Wanderer, events_of

every_table = pytest.mark.parametrize(
    ("players", "options"),
    [
        (players, options)
        for players in range(2, 7)
        for options in ({}, {"raise_rule": "any"}, {"rounds": 3, "start_cash": 7})
    ],
    ids=str,
)


def play_until(match, stop):
    bot = match.game.new_bot("medium", 0)
    while not stop(match.view(None)):
        seat = match.waiting[0]
        match.play(seat, bot.choose(match.observe(seat)))
    return match


def sales_left(count):
    return lambda view: view.phase == "selling" and view.rounds - view.round == count - 1


def position(match):
    reader = Reader(match.game.rules, network_for(match.game.players).places)
    return reader.view(match.view(match.waiting[0]))


def plain(now):
    """In a sale nobody opens."""
    parts = {name: part.tolist() for name, part in vars(now).items()}
    return parts | {"opener": None} if now.selling[0] else parts


@every_table
def test_the_lookahead_moves_as_the_rules_do(players, options):
    for seed in range(3):
        match = lemontable.new_match("good-deals", players, seed=seed, options=options)
        wanderer = Wanderer(match.game, seed)
        while match.result is None:
            now, rounds = position(match), len(events_of(match, ProductsBought))
            moves = {seat: wanderer.choose(match.observe(seat)) for seat in match.waiting}
            for seat, move in moves.items():
                match.play(seat, move)
            numbers = {
                (seat - now.seat[0]) % players: ACTIONS.index(m) for seat, m in moves.items()
            }
            if now.selling[0]:
                offers = [[numbers.get(place, SELL) - SELL] for place in range(len(now.cash))]
                after = lookahead.after_sale(now, np.array(offers))
            else:
                after = lookahead.after_bid(now, np.array([numbers[0]]))
            if match.result is None:
                ended = now.selling[0] or len(events_of(match, ProductsBought)) > rounds
                real = position(match)
                assert plain(after) == plain(real.face_down() if ended else real)
        scores = lookahead.worth(network_for(players), after)[:players, 0]
        assert tuple(scores) == match.result.scores


@every_table
def test_only_legal_moves_have_a_chance_alone_or_in_a_batch(players, options):
    match = lemontable.new_match("good-deals", players, seed=1, options=options)
    network, wanderer, phases = network_for(players), Wanderer(match.game, 2), ([], [])
    while match.result is None:
        seat, now = match.waiting[0], position(match)
        chances = network.consider(now).by_move()[:, 0]
        assert {ACTIONS[move] for move in chances.nonzero()[0]} <= set(match.moves(seat))
        assert chances.sum() == pytest.approx(1)
        phases[int(now.selling[0])].append((now, chances))
        match.play(seat, wanderer.choose(match.observe(seat)))
    for phase in phases:
        positions, alone = zip(*phase, strict=True)
        together = network.consider(joined(positions)).by_move()
        assert pytest.approx(np.array(alone), abs=1e-3) == together.T


def test_the_weights_fit_in_two_megabytes():
    assert sum(len((files(expert) / f"{name}.npz").read_bytes()) for name in PLACES) < 2e6


@settings(max_examples=100)
@given(st.integers(1, 5), st.data())
def test_neither_side_can_improve_on_a_solved_game(width, data):
    row = st.lists(st.integers(-3, 3), min_size=width, max_size=width)
    payoffs = data.draw(st.lists(row, min_size=1, max_size=5))
    value, rows, columns = zero_sum.solve(payoffs)
    assert (sum(rows), sum(columns)) == pytest.approx((1, 1))
    assert min(rows @ np.array(payoffs)) == pytest.approx(value, abs=1e-9)
    assert max(np.array(payoffs) @ columns) == pytest.approx(value, abs=1e-9)


def chance_to_win(rules, state):
    """Seat 0's, by playing every line through the rules."""
    prompt = rules.prompt(state)
    if isinstance(prompt, Over):
        return (0 in prompt.winners) / len(prompt.winners)
    if isinstance(prompt, Draw):
        ways = permutations if prompt.deck == "challenges" else combinations
        draws = ways(prompt.left, prompt.count)
        return fmean(chance_to_win(rules, rules.deal(state, cards)[0]) for cards in draws)

    def after(ours, theirs):
        return rules.apply(rules.apply(state, 0, ours)[0], 1, theirs)[0]

    ours, theirs = rules.moves(state, 0), rules.moves(state, 1)
    return zero_sum.solve([[chance_to_win(rules, after(a, b)) for b in theirs] for a in ours])[0]


@pytest.mark.parametrize("challenge", [False, True])
def test_the_endgame_is_solved_exactly(challenge):
    pack = pack_with({1: ("fixed", -40), 2: ("percent_of_sales", 10), 3: ("percent_of_profit", -5)})
    open_games = 0
    for seed in range(40):
        options = {"challenge": challenge, "pack": pack}
        match = lemontable.new_match("good-deals", 2, seed=seed, options=options)
        rules, view = match.game.rules, play_until(match, sales_left(3)).view(0)
        if len(view.shops[0].notes) == len(view.shops[1].notes) == 12:
            assert endgame.can_solve(rules, view)
            ours, theirs = (endgame.solve(rules, view, seat) for seat in range(2))
            assert ours.value + theirs.value == pytest.approx(1)
            if 0.01 < ours.value < 0.99:
                assert ours.value == pytest.approx(chance_to_win(rules, match._state), abs=1e-4)
                open_games += 1
    assert open_games >= 2
