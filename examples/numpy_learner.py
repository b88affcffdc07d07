"""python examples/numpy_learner.py [good-deals | lemonade-stand]

Learns to beat a random rival in a few seconds: a linear policy, trained by REINFORCE on a Batch.
"""

import sys

import numpy as np

from lemontable.lab.batch import Batch

SIZE = 512


def play(batch, weights, chance):
    """One game in each row. Returns the learner's rewards, and what it saw and did on the way."""
    rows = np.arange(batch.size)
    own_seat = rows % 2
    step, playing = batch.reset(), np.ones(batch.size, bool)
    rewards, trail = np.zeros(batch.size, np.float32), []
    while playing.any():
        own = np.flatnonzero(playing & (step.seat == own_seat))
        seen = np.column_stack([step.observation[own] / batch.high, np.ones(len(own), np.float32)])
        liking = np.zeros(step.mask.shape, np.float32)  # The rival likes every move alike.
        liking[own] = seen @ weights
        liking[~step.mask] = -np.inf
        odds = np.exp(liking - liking.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        totals = odds.cumsum(axis=1)
        actions = (totals > chance.random((batch.size, 1)) * totals[:, -1:]).argmax(axis=1)

        # How the chosen action's log-probability grows with each action's liking.
        slope = -odds[own]
        slope[np.arange(len(own)), actions[own]] += 1
        trail.append((own, seen, slope))
        step = batch.step(actions)
        rewards += playing * step.reward[rows, own_seat]
        playing &= ~step.done
    return rewards, trail


def train(game, rounds=40):
    batch, chance = Batch(game, players=2, size=SIZE, seed=0), np.random.default_rng(0)
    weights = np.zeros((len(batch.high) + 1, len(batch.actions)), np.float32)
    for _ in range(rounds):
        rewards, trail = play(batch, weights, chance)
        advantage = rewards - rewards.mean()
        gradient = sum(seen.T @ (slope * advantage[own, None]) for own, seen, slope in trail)
        weights += 0.05 * gradient / (gradient.std() + 1e-9)
    return weights


def win_rate(game, weights):
    """Over deals that it was not trained on. A tie counts as half."""
    batch = Batch(game, players=2, size=2000, seed=1)
    return play(batch, weights, np.random.default_rng(1))[0].mean()


if __name__ == "__main__":
    game = sys.argv[1] if len(sys.argv) > 1 else "good-deals"
    print(f"The learner wins {win_rate(game, train(game)):.0%} of {game} games against random.")
