"""The part of training that needs no PyTorch: self-play, and what it says each move teaches."""

from dataclasses import replace

import numpy as np
import pytest

from lemontable.games.good_deals.expert.network import PHASES, shipped
from training.selfplay import SelfPlay
from training.settings import SETTINGS


@pytest.mark.parametrize("name", SETTINGS)
def test_self_play_goes_on_from_the_shipped_weights_and_finds_their_values_about_right(name):
    tables = tuple((players, options, 16) for players, options, _ in SETTINGS[name].tables)
    settings = replace(SETTINGS[name], tables=tables, short_games=4, steps=40)
    network = shipped(name)
    lesson = SelfPlay(settings, network, seed=0).lesson(rival=network)
    for phase in PHASES:
        examples = lesson[phase]
        chosen = examples.legal[np.arange(len(examples.choice)), examples.choice]
        assert chosen.all() and 0.5 < examples.chose.mean() < 1
        assert examples.wins.sum(axis=1) == pytest.approx(1, abs=1e-3)
        advantages = examples.advantage[examples.chose]
        assert abs(advantages.mean()) < 0.25 * advantages.std()
