"""One stand's day, worked out from its plan, the weather and the dollar cards on the table."""

from collections.abc import Iterable, Sequence

from lemontable.games.lemonade_stand.pack import DollarCard, Row, StandPack
from lemontable.games.lemonade_stand.plans import Plan, read_plan
from lemontable.games.lemonade_stand.view import Change, Sales, StandView

Played = tuple[int, DollarCard]


class Till:
    """A pack's cards, looked up by the numbers that moves and state use."""

    def __init__(self, pack: StandPack) -> None:
        self.penalties = {card.cents: card.penalty for card in pack.price}
        self.coins = {int(card.cents): card for card in pack.coin}
        self.weather = {card.id: card for card in pack.weather}
        self.dollars = {card.number: card for card in pack.dollar}
        self._touches_rivals = {
            card.number: any(effect.target == "rivals" for effect in card.effects)
            for card in pack.dollar
        }

    def in_order(self, laid: Iterable[tuple[int, int]]) -> list[Played]:
        """(seat, card number) pairs as they resolve: owner-only cards first, by number and seat."""
        ranked = sorted([(self._touches_rivals[card], card, seat) for seat, card in laid])
        return [(seat, self.dollars[card]) for _, card, seat in ranked]

    def sell(self, seat: int, plan: Plan, weather: Row, played: Sequence[Played] = ()) -> Sales:
        cost = sign_bonus = cups_made = 0
        for coin in plan.signs:
            cost += coin
            sign_bonus += getattr(self.coins[coin].sign, weather.sky)
        for coin in plan.cups:
            cost += coin
            cups_made += self.coins[coin].cups

        customers, cups, demand = weather.customers + sign_bonus, cups_made, weather.demand
        extra_cents, waived = 0, False
        changes, own_cards = [], []
        for owner, card in played:
            if owner == seat:
                own_cards.append(card.number)
            for effect in card.effects:
                if (effect.target == "owner") != (owner == seat) or weather.sky not in effect.when:
                    continue
                amount = effect.amount
                match effect.kind:
                    case "customers":
                        customers += amount
                    case "scale_customers":
                        amount = customers * amount // 100 - customers
                        customers += amount
                    case "cups":
                        cups += amount
                    case "demand":
                        demand += amount
                    case "cents":
                        extra_cents += amount
                    case "waive_penalty":
                        waived = True
                changes.append(Change(card.number, owner, effect.kind, amount))

        penalty = self.penalties[plan.price] if plan.price > demand and not waived else 0
        # Spelt out, because min() and max() would take a third of a day's time.
        customers = customers - penalty if customers > penalty else 0
        cups = cups if cups > 0 else 0
        demand = demand if demand > 0 else 0
        sold = customers if customers < cups else cups
        paid_each = plan.price if plan.price < demand else demand
        takings = sold * paid_each + extra_cents
        revenue = takings if takings > 0 else 0
        return Sales(
            plan,
            tuple(own_cards),
            cost,
            weather.customers,
            sign_bonus,
            cups_made,
            tuple(changes),
            penalty,
            customers,
            cups,
            demand,
            sold,
            paid_each,
            revenue,
        )


def preview_plan(pack: StandPack, view: StandView, move: str) -> tuple[Sales, ...] | None:
    """A plan's day in each of the forecast's five rows, if rivals play no dollar card."""
    plan = read_plan(move.split())
    if plan is None or view.seat is None or view.hand is None:
        return None
    till = Till(pack)
    played = till.in_order((view.seat, card) for card in view.hand.laid)
    return tuple(till.sell(view.seat, plan, row, played) for row in view.forecast.rows)
