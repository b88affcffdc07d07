"""The compiled kernels, beside a C++ engine and a JAX one. The peers play other games.

Run `python -m benchmarks.kernels playouts`, `batch` or `cores`, with the `benchmarks` extra.
"""

import argparse
import os
import sys
import time
from functools import partial

import numpy as np

from benchmarks.timing import MOVE_CAP, PLAYERS, Work, compare, hardware, rates, report
from lemontable.games import GAMES
from lemontable.lab.batch import Batch

SIZE = 1024


def new_batch(game: str, size: int = SIZE, threads: int = 1) -> Batch:
    return Batch(game, PLAYERS, size, seed=0, move_cap=MOVE_CAP, threads=threads)


def playing_out(batch: Batch) -> Work:
    return lambda: int(batch.playouts().decisions.sum())


def stepping(batch: Batch, steps: int) -> Work:
    """Replays random actions that were chosen beforehand, so that choosing them is not timed."""
    chance, step, script = np.random.default_rng(0), batch.reset(seed=0), []
    for _ in range(steps):
        script.append((chance.random(step.mask.shape, np.float32) + step.mask).argmax(axis=1))
        step = batch.step(script[-1])

    def work() -> int:
        batch.reset(seed=0)
        for actions in script:
            batch.step(actions)
        return steps * batch.size

    return work


def goofspiel() -> Work:
    import pyspiel

    cards = 13
    game = pyspiel.load_game("goofspiel", {"num_cards": cards, "players": PLAYERS})
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(PLAYERS)]

    def work() -> int:
        for seed in range(50):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
        # Each player chooses every card but the last, which plays itself.
        return 50 * (cards - 1) * PLAYERS

    return work


def leduc_holdem(steps: int) -> Work:
    """Compiled, vectorised and dealt again by itself, as Batch is, on the same kind of script."""
    import jax
    import pgx
    from pgx.experimental import auto_reset

    env = pgx.make("leduc_holdem")
    advance = jax.jit(jax.vmap(auto_reset(env.step, env.init)))
    keys = jax.random.split(jax.random.PRNGKey(0), (steps + 1, SIZE))
    state = first = jax.jit(jax.vmap(env.init))(keys[-1])
    chance, script = np.random.default_rng(0), []
    for key in keys[:-1]:
        mask = np.asarray(state.legal_action_mask)
        script.append((jax.numpy.asarray((chance.random(mask.shape) + mask).argmax(axis=1)), key))
        state = advance(state, *script[-1])

    def work() -> int:
        state = first
        for actions, key in script:
            state = advance(state, actions, key)
        jax.block_until_ready(state)
        return steps * SIZE

    return work


def playouts() -> bool:
    ours = {game: playing_out(new_batch(game)) for game in GAMES}
    return compare("Random decisions a second of CPU", "goofspiel", goofspiel(), ours, target=10)


def batch() -> bool:
    ours = {game: stepping(new_batch(game), steps=100) for game in GAMES}
    title = f"Steps a second of CPU, {SIZE} games a call"
    return compare(title, "leduc_holdem", leduc_holdem(steps=100), ours, target=8)


def cores() -> bool:
    """By the wall clock, so it needs two idle cores."""
    print(f"Decisions a second on two threads, and the gain over one, on {hardware()}")
    met = []
    for kind, prepare in (("playouts", playing_out), ("batch", partial(stepping, steps=20))):
        for game in GAMES:
            works = (prepare(new_batch(game, 16 * SIZE, threads)) for threads in (2, 1))
            two, one = rates(works, time.perf_counter)
            met.append(report(f"{game} {kind}", two, one, target=1.6))
    return all(met)


def main() -> None:
    rows = {row.__name__: row for row in (playouts, batch, cores)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("row", choices=rows)
    row = parser.parse_args().row
    if row != "cores" and hasattr(os, "sched_setaffinity"):
        # JAX would otherwise spend CPU time on keeping its threads in step.
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    sys.exit(not rows[row]())


if __name__ == "__main__":
    main()
