import pickle

import numpy as np
import pytest

from lemontable import IllegalMove, LemontableError, SetupError, new_match
from lemontable.lab.codec import Codec, as_bot
from lemontable.lab.pettingzoo import env
from tests.games.setups import every_game, every_game_with


def last_allowed(observation, mask):
    return np.flatnonzero(mask)[-1:]


@every_game_with("kernel_module")
def test_the_numbers_are_the_environments(game):
    table, codec = env(game, 3, move_cap=60), Codec(game, players=3)
    table.reset(seed=4)
    assert (codec.actions, codec.fields) == (table.actions, table.fields)
    while table.match.result is None:
        space = table.action_space(table.agent_selection)
        space.seed(len(table.match.history))
        observed, seen = table.last()[0], table.match.observe(int(table.agent_selection[-1]))
        assert codec.encode(seen).dtype == np.float32
        assert (codec.encode(seen) == observed["observation"]).all()
        assert (codec.mask(seen) == observed["action_mask"]).all()
        table.step(space.sample(observed["action_mask"]))
    assert not codec.mask(table.match.observe(0)).any()


@every_game
def test_a_function_becomes_a_bot_that_never_waits(game):
    match = new_match(game, seed=0)
    bot = pickle.loads(pickle.dumps(as_bot(last_allowed)))(match.game)
    codec, seen = Codec(match.game), match.observe(match.waiting[0])
    with pytest.raises(AttributeError, match="Make one first"):
        as_bot(last_allowed).choose(seen)
    assert bot.choose(seen) == max(seen.moves, key=codec.actions.index)


@pytest.mark.parametrize(
    ("action", "said"),
    [(0, "mask does not allow"), (-1, "0 to 84"), (1.0, "whole"), ("x", "whole")],
)
def test_a_policys_bad_action_is_named(action, said):
    match = new_match("good-deals")
    with pytest.raises(IllegalMove, match=said):
        as_bot(lambda observation, mask: action)(match.game).choose(match.observe(0))


@every_game
def test_another_set_ups_observation_is_refused(game):
    codec = Codec(game, 3)
    # A simple game's numbers may be the same however many play.
    unlike = [new_match(game, n) for n in (2, 4) if Codec(game, n).fields != codec.fields]
    for other in (*unlike, new_match("limonada", 8)):
        with pytest.raises(LemontableError, match="another set-up"):
            codec.encode(other.observe(0))
    with pytest.raises(LemontableError, match="a seat's observation"):
        codec.encode(new_match(game, 3).observe(None))
    with pytest.raises(SetupError, match=r"needs match\.game"):
        Codec(other)
    with pytest.raises(SetupError, match="give it alone"):
        Codec(codec.game, 4)
