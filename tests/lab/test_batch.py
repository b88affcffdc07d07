import copy
import pickle
from collections import Counter

import numpy as np
import pytest

from examples import numpy_learner
from lemontable import IllegalMove, LemontableError, SetupError
from lemontable.lab.batch import _MIN_SPECIALIZED_BATCH_SIZE, Batch
from tests.games.setups import every_game_with


def run(batch, steps, step=None):
    """Each game's actions follow from its mask alone."""
    trail = [step or batch.reset()]
    for number in range(steps):
        liking = np.random.default_rng(number).random(len(batch.actions))
        trail.append(batch.step((trail[-1].mask + liking).argmax(axis=1)))
    return trail


def same(one, other, rows=slice(None)):
    pairs = (pair for a, b in zip(one, other, strict=True) for pair in zip(a, b, strict=True))
    return all(np.array_equal(a[rows], b[rows]) for a, b in pairs)


@pytest.mark.long
@every_game_with("kernel_module")
def test_results_depend_on_the_seed_and_not_on_the_threads_or_the_size(game):
    def trail(size=50, seed=1, threads=1):
        batch = Batch(game, 3, size, seed, move_cap=25, threads=threads)
        return [*run(batch, 60), batch.playouts()]

    alone = trail()
    assert sum(step.done.sum() for step in alone[:-1]) >= 50
    assert same(alone, trail(threads=3)) and same(alone, trail(size=7), slice(7))
    assert not same(alone, trail(seed=2))


@pytest.mark.long
@every_game_with("kernel_module")
def test_a_batch_with_its_table_compiled_in_plays_as_a_small_one_does(game):
    def trail(size):
        batch = Batch(game, 2, size, seed=1, move_cap=120)
        return [*run(batch, 130), batch.playouts()]

    assert same(
        trail(_MIN_SPECIALIZED_BATCH_SIZE),
        trail(_MIN_SPECIALIZED_BATCH_SIZE - 1),
        slice(_MIN_SPECIALIZED_BATCH_SIZE - 1),
    )


def test_a_reset_with_a_seed_starts_again_and_one_without_goes_on():
    batch = Batch("good-deals", size=8, seed=3)
    first = run(batch, 5)
    assert not same(first, run(batch, 5))
    assert same(first, run(batch, 5, batch.reset(seed=3)))


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))])
def test_a_copied_batch_has_the_same_future(clone):
    batch = Batch("limonada", size=4)
    step = run(batch, 5)[-1]
    assert same(run(clone(batch), 9, step), run(batch, 9, step))


@pytest.mark.parametrize("action", [0, 61, 85, -1, 2**63 - 1, -(2**63)])
def test_an_illegal_action_names_its_game_and_changes_nothing(action):
    batch, twin = (Batch("good-deals", size=4, seed=0) for _ in range(2))
    step = batch.reset()
    step.mask[:] = True
    with pytest.raises(IllegalMove, match=f"Game 2 of this good-deals batch.* action {action} "):
        batch.step([1, 1, action, 1])
    assert same(run(batch, 9, first := twin.reset()), run(twin, 9, first))


@every_game_with("kernel_module")
def test_exactly_the_actions_in_the_mask_are_accepted(game):
    batch = Batch(game, 3, 1, seed=0)
    mask = run(batch, 12)[-1].mask[0]
    for action, allowed in enumerate(mask):
        if allowed:
            batch._checked([action])
        else:
            with pytest.raises(IllegalMove):
                batch.step([action])


@pytest.mark.parametrize("actions", [[1], [[1, 1]], [1.0, 1.0], ["bid 1"] * 2, [[1], 1], None])
def test_actions_must_be_one_whole_number_a_game(actions):
    batch = Batch("good-deals", size=2)
    with pytest.raises(LemontableError, match="Call reset"):
        batch.step([1, 1])
    batch.reset()
    with pytest.raises(LemontableError, match="takes 2 whole numbers"):
        batch.step(actions)


@pytest.mark.parametrize("setting", [{"size": 0}, {"threads": 0}, {"move_cap": 0}, {"reward": "x"}])
def test_a_bad_setting_is_named(setting):
    with pytest.raises(SetupError, match=f"{next(iter(setting))} must be"):
        Batch("lemon", **setting)


def test_a_lone_player_is_rewarded_with_the_score():
    trail = run(Batch("lemonade-stand", 1, 9, options={"days": 2, "dollar_effects": False}), 2)
    assert not trail[1].reward.any() and trail[2].done.all()
    assert np.array_equal(trail[2].reward, trail[2].scores) and trail[2].scores.min() > 100


@pytest.mark.long
def test_shuffles_and_a_races_movers_are_even():
    batch = Batch("lemon", 3, 13_000, seed=0)
    step = batch.reset()
    assert np.abs(step.observation[:, batch.fields["middle"]].sum(axis=0) - 1000).max() < 130
    assert all(abs(count - 13_000 / 3) < 220 for count in Counter(step.seat).values())


@pytest.mark.long
@every_game_with("kernel_module")
def test_playouts_go_as_random_steps_do(game):
    """By their lengths and scores, within five standard errors."""
    size, chance = 1500, np.random.default_rng(0)
    batch = Batch(game, 2, size, seed=0, move_cap=120)
    step, ends = batch.reset(), np.zeros((size, 2))
    for made in range(1, 200):
        liking = step.mask + chance.random(step.mask.shape, np.float32) / 2
        liking[:, -1] *= batch.actions[-1] != "wait"
        step = batch.step(liking.argmax(axis=1))
        first = step.done & (ends[:, 0] == 0)
        ends[first, 0], ends[first, 1] = made, step.scores[first].sum(axis=1)
        if ends[:, 0].all():
            break
    played = batch.playouts()
    quick = np.column_stack([played.decisions, played.scores.sum(axis=1)])
    error = np.sqrt((ends.var(axis=0) + quick.var(axis=0)) / size)
    assert (np.abs(ends.mean(axis=0) - quick.mean(axis=0)) <= 5 * error).all()


@pytest.mark.long
def test_the_example_learner_beats_random_play():
    weights = numpy_learner.train("good-deals", rounds=15)
    assert numpy_learner.win_rate("good-deals", 0 * weights) < 0.6
    assert numpy_learner.win_rate("good-deals", weights) > 0.85
