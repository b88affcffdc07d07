"""One buying round. Bids are distinct, a passed bid stands, and nothing is paid until it ends."""

from collections.abc import Sequence

from msgspec import Struct

from lemontable.core.rules import Event
from lemontable.core.tuples import put
from lemontable.games.good_deals.view import Passed, SatOut, Trade

START_CASH = 60
BIDS = tuple(f"bid {amount}" for amount in range(START_CASH + 1))


class Auction(Struct, frozen=True):
    """`products` are best first, a bid of 0 is none yet, and `turn` is None once it has ended."""

    products: tuple[int, ...]
    bids: tuple[int, ...]
    bidding: tuple[bool, ...]
    turn: int | None

    def moves(self, seat: int, cash: int, must_top: bool) -> tuple[str, ...]:
        own, highest = self.bids[seat], max(self.bids)
        if not highest:
            return BIDS[1 : cash + 1]
        if own and must_top:
            return ("pass", *BIDS[highest + 1 : cash + 1])
        free = list(BIDS[own + 1 : cash + 1])
        for bid in sorted(self.bids)[::-1]:
            if own < bid <= cash:
                del free[bid - own - 1]
        return ("pass", *free) if own else tuple(free)

    def trades(self) -> tuple[Trade, ...]:
        ranked = sorted(filter(None, self.bids))[::-1]
        return tuple(map(Trade, map(self.bids.index, ranked), self.products, ranked))


def pass_turn(
    auction: Auction, start: int, cash: Sequence[int], must_top: bool, events: list[Event]
) -> Auction:
    """Give the turn to the first seat from `start` with a choice, noting who drops out."""
    products, bids, bidding = auction.products, auction.bids, auction.bidding
    highest, players = max(bids), len(bids)
    for step in range(start, start + players):
        seat = step % players
        if not bidding[seat] or 0 < bids[seat] == highest:
            continue
        if cash[seat] > highest or _can_underbid(bids, bids[seat], cash[seat], must_top):
            return Auction(products, bids, bidding, seat)
        bidding = put(bidding, seat, False)
        if bids[seat]:
            events.append(Passed(seat, forced=True))
        else:
            events.append(SatOut(seat, discarded=products[-1]))
            products = products[:-1]
    return Auction(products, bids, bidding, None)


def _can_underbid(bids: tuple[int, ...], own: int, cash: int, must_top: bool) -> bool:
    if own and must_top:
        return False
    return cash - own >= len(bids) or any(n not in bids for n in range(own + 1, cash + 1))
