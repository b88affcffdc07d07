"""lemontable arena good-deals --bots examples/thrifty_bot.py:Thrifty,easy,random --games 300"""


class Thrifty:
    """Pays only for a product worth fighting over, and saves its best for the big checks."""

    def choose(self, observation):
        view, moves = observation.view, observation.moves
        if view.phase == "selling":
            # `moves` lists "sell N" in rising order, and `view.checks` is best first.
            spread = view.checks[0] - view.checks[-1]
            return moves[min(len(moves) * spread // 100, len(moves) - 1)]

        bids = [move for move in moves if move != "pass"]
        rounds_left = view.rounds - view.round + 1
        allowance = view.shops[view.seat].cash / rounds_left
        limit = allowance * (view.products[0] - view.products[-1]) / 10
        if "pass" in moves and (not bids or int(bids[0].split()[1]) > limit):
            return "pass"
        return bids[0]
