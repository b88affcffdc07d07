"""What a move costs Good Deals' expert, and what search adds to its network.

Run `python -m benchmarks.expert_search`. Each trial is a two-player arena against the expert.
"""

import statistics
import time

import lemontable
from lemontable.games.good_deals.encoding import ACTIONS
from lemontable.games.good_deals.expert.bot import ExpertBot
from lemontable.games.good_deals.expert.lookahead import outcomes
from lemontable.games.good_deals.view import DealsView
from lemontable.lab.arena import compare

TIMED_GAMES = 10
BIDS_TRIED = 4


class NoEndgame(ExpertBot):
    """It leaves the last sales to the network too."""

    def mix(self, view: DealsView) -> dict[str, float]:
        return self._learnt_mix(view)


class LooksAhead(ExpertBot):
    """Of the network's likeliest bids, it makes the one that the coach's look ahead likes best."""

    def mix(self, view: DealsView) -> dict[str, float]:
        if view.phase != "buying":
            return super().mix(view)
        now = self._reader.view(view)
        chances = self._network.consider(now).by_move()[:, 0]
        tried = [int(move) for move in chances.argsort()[::-1][:BIDS_TRIED] if chances[move] > 0.02]
        scores = outcomes(self._network, now, tried).mean(axis=2)
        seat = int(now.seat[0])
        return {ACTIONS[tried[(scores[seat] - scores[1 - seat]).argmax()]]: 1.0}


# Bot, options, games.
TRIALS: tuple[tuple[str, dict[str, int], int], ...] = (
    ("NoEndgame", {"rounds": 3, "start_cash": 15}, 20_000),
    ("NoEndgame", {}, 2000),
    ("LooksAhead", {}, 600),
)


def seconds_a_move(players: int, seed: int) -> list[float]:
    match = lemontable.new_match("good-deals", players, seed=seed)
    bot, spent = lemontable.new_bot("expert", match.game, seed=seed), []
    while match.waiting:
        observation = match.observe(match.waiting[0])
        start = time.process_time()
        move = bot.choose(observation)
        spent.append(time.process_time() - start)
        match.play(match.waiting[0], move)
    return spent


def main() -> None:
    for players in (2, 4, 6):
        spent = [each for seed in range(TIMED_GAMES) for each in seconds_a_move(players, seed)]
        median, most = 1000 * statistics.median(spent), 1000 * max(spent)
        print(f"{players} players: {median:.1f} ms of CPU a move, and at most {most:.1f}")
    for bot, options, games in TRIALS:
        rivals = [f"benchmarks.expert_search:{bot}", "expert"]
        own = compare("good-deals", rivals, games, options=options).bots[0]
        low, high = own.win_interval
        print(f"{bot} {options}: {own.win_rate:.1%} ({low:.1%} to {high:.1%}) of {games}")


if __name__ == "__main__":
    main()
