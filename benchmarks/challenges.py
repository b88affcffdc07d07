"""How often Good Deals' challenge cards change the winner between equal bots."""

import argparse

import lemontable
from lemontable.core.game import Game
from lemontable.core.rules import Over
from lemontable.core.selfplay import play_alone

PLAYER_COUNTS = range(2, 7)


def winner_changed(game: Game, seed: int) -> bool:
    match = play_alone(game, [game.new_bot("medium", seed)] * game.players, seed)
    before = [shop.score - shop.challenge.amount for shop in match.view(None).shops]
    return Over.highest_wins(before).winners != match.standings().winners


def share_changed(players: int, games: int, pack: str | None = None) -> float:
    game = lemontable.new_match(
        "good-deals", players, options={"challenge": True, "pack": pack}
    ).game
    return sum(winner_changed(game, seed) for seed in range(games)) / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="games at each player count")
    parser.add_argument("--pack", help="a pack file, in place of the default pack")
    arguments = parser.parse_args()
    for players in PLAYER_COUNTS:
        share = share_changed(players, arguments.games, arguments.pack)
        margin = 1.96 * (share * (1 - share) / arguments.games) ** 0.5
        print(f"{players} players: {share:.1%} ± {margin:.1%}", flush=True)


if __name__ == "__main__":
    main()
