"""python -m training duel FOLDER --seconds 600

Goes on from the folder's checkpoint, or else from the shipped weights. `FOLDER/duel.npz` is what
to ship. With --respond it trains a best response to the shipped weights from scratch instead.
"""

import argparse
import pickle
import random
import time
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from lemontable.games.good_deals.expert.network import PLACES, Network, shipped
from lemontable.games.good_deals.expert.positions import Array
from training.learner import Learner, fresh_weights
from training.selfplay import SelfPlay, Table
from training.settings import RESPONSE, SETTINGS, Settings

type Weights = dict[str, Array]


@dataclass
class Checkpoint:
    weights: Weights
    average: Weights
    progress: float
    past: list[Weights] = field(default_factory=list)
    lessons: int = 0
    decisions: int = 0
    seconds: float = 0.0


def copied(weights: Weights) -> Weights:
    return {name: array.astype(np.float32) for name, array in weights.items()}


def first_checkpoint(name: str, settings: Settings, *, fresh: bool) -> Checkpoint:
    if fresh:
        table = Table(*settings.tables[0], PLACES[name], seed=0)
        weights = fresh_weights(settings, table.reader.read(table.step.observation), seed=0)
    else:
        weights = dict(shipped(name).weights)
    return Checkpoint(copied(weights), copied(weights), 0.0 if fresh else 1.0, [copied(weights)])


def train(name: str, settings: Settings, run: Checkpoint, seconds: float, respond: bool) -> None:
    deadline, began = time.monotonic() + seconds, time.process_time()
    learner = Learner(settings, run.weights, PLACES[name])
    run.weights = dict(learner.network.weights)
    games = SelfPlay(settings, learner.network, run.lessons, one_seat=respond)
    chance = random.Random(run.lessons)
    while time.monotonic() < deadline:
        rival = shipped(name) if respond else Network(chance.choice(run.past), PLACES[name])
        lesson = games.lesson(rival)
        reports = {phase: learner.study(phase, lesson[phase], run.progress) for phase in lesson}
        run.lessons += 1
        run.decisions += games.decisions_a_lesson
        run.progress += games.decisions_a_lesson / settings.decisions
        for key, average in run.average.items():
            average += max(settings.averaging, 8 / (run.lessons + 8)) * (run.weights[key] - average)
        if run.lessons % settings.lessons_a_self == 0:
            run.past = [*run.past, copied(run.weights)][-settings.past_selves :]
        if run.lessons % 25 == 0:
            said = [f"{p} {k} {v:.3f}" for p, report in reports.items() for k, v in report.items()]
            print(f"{run.decisions / 1e6:.1f}M decisions:", ", ".join(said), flush=True)
    run.seconds += time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("network", choices=SETTINGS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--fresh", action="store_true", help="start from random weights")
    parser.add_argument("--respond", action="store_true")
    given = parser.parse_args()
    if given.respond and given.network != "duel":
        parser.error("--respond is for two players, so the network must be duel")
    name, settings = given.network, RESPONSE if given.respond else SETTINGS[given.network]
    given.folder.mkdir(parents=True, exist_ok=True)
    saved = given.folder / f"{name}.checkpoint"
    if saved.exists():
        run = Checkpoint(**pickle.loads(saved.read_bytes()))
    else:
        run = first_checkpoint(name, settings, fresh=given.fresh or given.respond)
    train(name, settings, run, given.seconds, given.respond)
    draft = saved.with_suffix(".draft")
    draft.write_bytes(pickle.dumps(vars(run)))
    draft.replace(saved)
    halves = {key: array.astype(np.float16) for key, array in run.average.items()}
    np.savez_compressed(given.folder / f"{name}.npz", allow_pickle=False, **halves)
    print(f"{name}: {run.decisions / 1e6:.1f}M decisions in {run.seconds / 60:.1f} CPU minutes")


if __name__ == "__main__":
    main()
