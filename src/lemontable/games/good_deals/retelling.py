"""A seat's events as a history. Discards and rivals' sealed sales are left for `redeal`."""

from msgspec.structs import replace

from lemontable.core.bot import Observation
from lemontable.core.encoding import Act
from lemontable.core.game import Game
from lemontable.games.good_deals import view as seen


def retell(game: Game, observation: Observation[seen.DealsView]) -> list[Act]:
    events = observation.events
    rounds = (e.trades for e in events if isinstance(e, seen.ProductsSold))
    sales: dict[int | None, int | None] = {}
    history: list[Act] = []
    for event in events:
        match event:
            case seen.ProductsShown(products=products):
                act = Act(None, cards=products, deck="products")
            case seen.BidMade(seat, amount):
                act = Act(seat, f"bid {amount}")
            case seen.Passed(seat, forced=False):
                act = Act(seat, "pass")
            case seen.ChecksShown(checks=checks):
                act = Act(None, cards=checks, deck="checks")
                sales = {trade.seat: trade.product for trade in next(rounds, ())}
            case seen.SaleSealed(seat):
                act = Act(seat, f"sell {sales.get(seat, observation.view.choice)}")
            case seen.ChallengeDrawn(card=card):
                act = Act(None, cards=(card,), deck="challenges")
            case _:
                act = history.pop()
        history.append(replace(act, events=(*act.events, event)))
    return history
