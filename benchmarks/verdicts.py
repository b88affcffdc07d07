"""Checks Good Deals' coach by playing its verdicts out: `python -m benchmarks.verdicts`.

A choice that it calls a mistake, and its advice, are each played to the end by experts, on the
compiled kernel and the same shuffles of the cards to come. The network's values play no part.
It is worse if it ends further behind the table's mean score, or less far ahead.
"""

import argparse
import random
import statistics
import sys
from collections.abc import Sequence
from typing import cast

import numpy as np

import lemontable
from benchmarks.intervals import share
from lemontable.analysis.account import Decision
from lemontable.analysis.coach import coach_of
from lemontable.analysis.money import MoneyReview
from lemontable.core.match import Match
from lemontable.core.selfplay import play_alone
from lemontable.games.good_deals import kernel
from lemontable.games.good_deals.encoding import ACTIONS
from lemontable.games.good_deals.expert.network import network_for
from lemontable.games.good_deals.expert.positions import Array, Reader
from lemontable.games.good_deals.rules import DealsRules
from lemontable.lab.batch import Batch
from lemontable.lab.mirror import Mirror

WORLDS = 300
LEVELS = ("easy", "medium", "easy", "random", "medium", "hard")
LEAST_TRUE, MOST_OF_THE_EXPERTS = 0.9, 0.02


def played_out(match: Match, line: int, moves: Sequence[str], worlds: int) -> Array:
    """By move and world: the score of the seat that made this line, and its lead over the mean."""
    game, chance = match.game, np.random.default_rng(line)
    batch = Batch(game.name, game.players, len(moves) * worlds, 0, options=game.options, threads=1)
    past, seat = list(match.history[:line]), match.history[line].seat or 0
    while any(shop.sealed for shop in match.rewound(len(past)).view(None).shops):
        past.pop()
    state = Mirror(batch._spaces).state_of(match.rewound(len(past)))
    states = np.tile(state, (worlds, 1))
    in_use = "checks" if state[kernel.SELLING] else "products"
    for deck, top in batch._kernel.decks.items():
        unseen = states[
            :, top + state[kernel.DRAWN] * (deck == in_use) : top + len(match.deal[deck])
        ]
        chance.permuted(unseen, axis=1, out=unseen)
    batch._states[:], batch._seats[:] = np.tile(states, (len(moves), 1)), seat

    network = network_for(game.players)
    reader = Reader(cast(DealsRules, game.rules), network.places)
    actions = np.repeat([ACTIONS.index(move) for move in moves], worlds)
    scores, over = np.zeros((batch.size, game.players)), np.zeros(batch.size, bool)
    while not over.all():
        step = batch._advance(actions)
        scores, over = np.where(over[:, None], scores, step.scores), over | step.done
        now, luck = reader.read(step.observation), np.tile(chance.random(worlds), len(moves))
        actions = step.mask.argmax(axis=1)
        for phase in (now.selling, ~now.selling):
            if len(rows := np.flatnonzero(phase & ~over)):
                actions[rows] = network.consider(now[rows]).play(luck[rows])
    own = scores[:, seat]
    return np.stack([own, own - scores.mean(axis=1)], axis=1).reshape(len(moves), worlds, 2)


def decisions_in(levels: Sequence[str], seed: int) -> list[tuple[Match, str, Decision]]:
    game = lemontable.new_match("good-deals", len(levels)).game
    match = play_alone(game, [game.new_bot(level, seed) for level in levels], seed)
    review = cast(MoneyReview, coach_of(game).review(match, lambda done: None))
    return [
        (match, level, decision)
        for level, account in zip(levels, review.seats, strict=True)
        for decision in account.decisions
        if decision.verdict != "forced"
    ]


def check(players: int, games: int, sampled: int) -> bool:
    chance, decisions = random.Random(players), []
    for seed in range(games):
        rivals = [LEVELS[(seed + place) % len(LEVELS)] for place in range(players - 1)]
        decisions += decisions_in(chance.sample(["expert", *rivals], players), seed)
    own = [decision.verdict == "mistake" for _, level, decision in decisions if level == "expert"]
    print(f"{players} players. The expert's choices called mistakes: {share(sum(own), len(own))}")
    true = {}
    for verdict, most in (("mistake", sampled), ("slip", sampled // 2)):
        found = [(match, d) for match, _, d in decisions if d.verdict == verdict]
        found = chance.sample(found, min(most, len(found)))
        lost = [np.subtract(*played_out(m, d.line, [d.best, d.move], WORLDS)) for m, d in found]
        means, errors = np.mean(lost, axis=1), np.std(lost, axis=1) / WORLDS**0.5
        (poorer, worse), (_, surely) = ((means > low).sum(axis=0) for low in (0, 1.96 * errors))
        said = statistics.median(decision.cost for _, decision in found)
        print(
            f"  Each {verdict} is worse: {share(worse, len(found))}, beyond doubt in {surely}, "
            f"and in plain money in {poorer}. "
            f"Median cost A${said:.0f}, played out A${np.median(means[:, 0]):.0f}",
            flush=True,
        )
        true[verdict] = worse / len(found)
    return bool(true["mistake"] >= LEAST_TRUE and statistics.fmean(own) <= MOST_OF_THE_EXPERTS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, nargs="*", default=[2, 4])
    parser.add_argument("--games", type=int, default=24)
    parser.add_argument("--mistakes", type=int, default=60, help="how many to play out")
    given = parser.parse_args()
    met = [check(players, given.games, given.mistakes) for players in given.players]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
