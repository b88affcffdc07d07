"""Each kernel against its rules.py, move by move, through the loops that Batch runs."""

import numpy as np
import pytest

from lemontable import Match
from lemontable.lab.batch import Batch
from lemontable.lab.mirror import Mirror
from lemontable.lab.race import WAIT, Referee
from lemontable.lab.spaces import Spaces
from tests.games.setups import SETUPS, Setup, Wanderer, games_with


def deal_in(batch):
    kernel, deal = batch._kernel, dict(batch.game.rules.decks)
    for name, top in kernel.decks.items():
        numbers = kernel.numbers.get(name) or {card: card for card in deal[name]}
        cards = {number: card for card, number in numbers.items()}
        deal[name] = tuple(cards[n] for n in batch._states[0, top : top + len(deal[name])])
    return deal


def play_side_by_side(setup, games, move_cap=1500, tweak=lambda move: move):
    batch = Batch(setup.game, setup.players, 1, 5, options=setup.options, move_cap=move_cap)
    spaces, step, matches = batch._spaces, batch.reset(), []
    for seed in range(games):
        match = Match(batch.game, deal_in(batch))
        table = Referee(match, move_cap) if spaces.racing else match
        player = Wanderer(batch.game, seed)
        while match.result is None:
            seat = int(step.seat[0])
            assert seat in (match.waiting if spaces.racing else match.waiting[:1])
            assert batch._states[0, 0] == sum(1 << waiting for waiting in match.waiting)
            seen = table.observe(seat)
            assert np.flatnonzero(step.mask[0]).tolist() == sorted(spaces.legal(seen.moves))
            expected = spaces.encode_view(seen.view)
            assert step.observation[0].tolist() == expected.tolist()
            assert ((spaces.low <= expected) & (expected <= spaces.high)).all()
            move = tweak(player.choose(seen))
            if spaces.racing and player.chance.random() < 0.05:
                move = WAIT
            table.play(seat, move)
            step = batch.step([spaces.numbers[move]])
            assert tuple(step.scores[0]) == match.standings().scores
            assert step.done[0] == (match.result is not None)
            assert step.done[0] or not step.reward.any()
        assert step.reward[0].tolist() == pytest.approx(spaces.rewards(match.result))
        assert step.capped[0] == (spaces.racing and table.capped)
        matches.append(match)
    return matches


@pytest.mark.parametrize(
    "setup", [s for s in SETUPS if s.game in games_with("kernel_module")], ids=str
)
def test_a_kernel_plays_as_the_rules_do(setup):
    racing = setup.match().game.descriptor.real_time
    play_side_by_side(setup, games=2 if racing else 8)


@pytest.mark.parametrize(
    "setup", [s for s in SETUPS if s.game in games_with("kernel_module")], ids=str
)
def test_a_kernel_shows_every_seat_its_view_up_to_the_very_end(setup):
    spaces, match = Spaces(*setup), setup.match(seed=3)
    mirror, player = Mirror(spaces), Wanderer(match.game, 3)
    while match.result is None:
        match.play(*player.next_move(match))
        for seat in match.waiting[-1:] if match.waiting and spaces.racing else range(setup.players):
            expected = spaces.encode_view(match.view(seat))
            assert mirror.observation(match, seat).tolist() == expected.tolist()


@pytest.mark.parametrize(
    "setup", [s for s in SETUPS if s.game in games_with("kernel_module")], ids=str
)
def test_a_step_leaves_nothing_of_what_its_memory_held(setup, monkeypatch):
    def steps(litter):
        batch = Batch(setup.game, setup.players, 20, 5, options=setup.options)
        monkeypatch.setattr(np, "empty", lambda shape, kind: np.full(shape, litter, kind))
        step = batch.reset()
        for _ in range(40):
            yield [part.tobytes() for part in step]
            step = batch.step(step.mask.argmax(axis=1))
        monkeypatch.undo()

    assert list(steps(0)) == list(steps(7))


@pytest.mark.parametrize("players", [2, 3, 8])
def test_the_limonada_kernel_freezes_and_thaws_as_the_rules_do(players):
    def forget_uno(move):
        return WAIT if move == "uno" else move

    matches = play_side_by_side(Setup("limonada", players, {}), games=4, tweak=forget_uno)
    assert any(type(e).__name__ == "Caught" for match in matches for e in match.events(None))


def test_a_kernel_stops_at_the_move_cap_as_the_referee_does():
    (match,) = play_side_by_side(Setup("lemon", 3, {}), games=1, move_cap=60)
    assert type(match.events(None)[-1]).__name__ == "Stopped"
