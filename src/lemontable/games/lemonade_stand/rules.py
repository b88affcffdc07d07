"""The rules of Lemonade Stand.

A plan costs nothing until the reveal, and a laid card stays in `Stand.cards` until then, so
nothing that others see can give a plan away and a stopped game needs nothing undone.
"""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from lemontable.core.errors import MoveRejection
from lemontable.core.memo import LastResult
from lemontable.core.notation import read_simple
from lemontable.core.pack import Flaw
from lemontable.core.rules import Card, Draw, Event, Events, Over, Prompt, Sealed
from lemontable.core.tuples import put, without
from lemontable.games.lemonade_stand import view as seen
from lemontable.games.lemonade_stand.pack import COINS, StandPack
from lemontable.games.lemonade_stand.plans import MOST_COINS, Plan, coins_for, every_plan, read_plan
from lemontable.games.lemonade_stand.sales import Till

DOLLAR = 100
NICKEL = 5
MOST_CASH = 4 * sum(COINS)


class Stand(Struct, frozen=True):
    """`cards` are the dollar cards not yet revealed, of which `laid` are face down today."""

    cash: int
    dollars: int = 1
    cards: tuple[int, ...] = ()
    laid: tuple[int, ...] = ()
    played: tuple[int, ...] = ()
    plan: Plan | None = None

    @property
    def score(self) -> int:
        return self.cash + DOLLAR * self.dollars


class State(Struct, frozen=True):
    """`drawing` lists the seats still owed a dollar card; `planning`, those yet to seal."""

    stands: tuple[Stand, ...]
    weather_left: tuple[int, ...]
    dollars_left: tuple[int, ...]
    drawing: tuple[int, ...]
    planning: tuple[int, ...] = ()
    forecast: int = 0
    ledger: tuple[seen.Day, ...] = ()


class StandRules:
    def __init__(
        self, players: int, pack: StandPack, *, start_cents: int, days: int, dollar_effects: bool
    ) -> None:
        if len(pack.weather) <= days:
            raise Flaw(
                "pack-short-of-days", "weather", days=days, needs=days + 1, has=len(pack.weather)
            )
        self.seats = tuple(range(players))
        self.start_cents, self.days, self.dollar_effects = start_cents, days, dollar_effects
        self.till = Till(pack)
        self._public = LastResult(self._public_view)
        self.decks = {
            "weather": tuple(sorted(self.till.weather)),
            "dollars": tuple(sorted([*self.till.dollars] * (1 if players <= 4 else 2))),
        }
        self.plans = {plan.text: plan for plan in every_plan(self.till.penalties)}
        self._affordable = {
            cash: tuple(text for text, plan in self.plans.items() if plan.cost <= cash)
            for cash in range(0, MOST_CASH + 1, NICKEL)
        }
        self._moves_with = lru_cache(maxsize=512)(self._list_moves)

    def start(self) -> State:
        dollars = self.decks["dollars"] if self.dollar_effects else ()
        stands = (Stand(self.start_cents),) * len(self.seats)
        return State(stands, self.decks["weather"], dollars, self.seats[: len(dollars)])

    def prompt(self, state: State) -> Prompt:
        if state.drawing:
            return Draw("dollars", state.dollars_left, len(state.drawing))
        if state.planning:
            return Sealed(state.planning)
        if len(state.ledger) == self.days:
            return self.standings(state)
        return Draw("weather", state.weather_left)

    def moves(self, state: State, seat: int) -> tuple[str, ...]:
        stand = state.stands[seat]
        in_hand = without(stand.cards, stand.laid) if stand.laid else stand.cards
        return self._moves_with(stand.cash, in_hand, bool(state.dollars_left))

    def _list_moves(self, cash: int, in_hand: tuple[int, ...], on_sale: bool) -> tuple[str, ...]:
        buying = ["buy"] if on_sale and cash >= DOLLAR + NICKEL else []
        laying = [f"dollar {card}" for card in dict.fromkeys(in_hand)]
        return (*buying, *laying, *self._affordable[cash])

    def apply(self, state: State, seat: int, move: str) -> tuple[State, Events]:
        stand = state.stands[seat]
        if plan := self.plans.get(move):
            stands = put(state.stands, seat, replace(stand, plan=plan))
            planning = without(state.planning, (seat,))
            return replace(state, stands=stands, planning=planning), (seen.PlanSealed(seat),)
        if move == "buy":
            stand = replace(stand, cash=stand.cash - DOLLAR, dollars=stand.dollars + 1)
            state = replace(state, stands=put(state.stands, seat, stand), drawing=(seat,))
            return state, (seen.DollarBought(seat, forced=False, plain=False),)
        card = int(move.removeprefix("dollar "))
        stand = replace(stand, laid=tuple(sorted((*stand.laid, card))))
        return replace(state, stands=put(state.stands, seat, stand)), (seen.DollarLaid(seat, card),)

    def deal(self, state: State, cards: tuple[Card, ...]) -> tuple[State, Events]:
        if state.drawing:
            return self._hand_out_dollars(state, [int(card) for card in cards])
        card = int(cards[0])
        state = replace(state, weather_left=without(state.weather_left, cards))
        if not state.forecast:
            return replace(state, forecast=card, planning=self.seats), (seen.FirstForecast(card),)
        return self._play_day(state, card)

    def _hand_out_dollars(self, state: State, cards: Sequence[int]) -> tuple[State, Events]:
        stands = list(state.stands)
        for seat, card in zip(state.drawing, cards, strict=True):
            stands[seat] = replace(stands[seat], cards=tuple(sorted((*stands[seat].cards, card))))
        events = tuple(map(seen.DollarDrawn, state.drawing, cards))
        left = without(state.dollars_left, cards)
        return replace(state, stands=tuple(stands), dollars_left=left, drawing=()), events

    def _play_day(self, state: State, card: int) -> tuple[State, Events]:
        row = self.till.weather[card].arrow
        weather = self.till.weather[state.forecast].rows[row - 1]
        laid = [(seat, card) for seat, stand in enumerate(state.stands) for card in stand.laid]
        played = self.till.in_order(laid) if laid else ()
        stands, all_sales = [], []
        drawing: list[int] = []
        afterwards: list[Event] = []
        for seat, stand in enumerate(state.stands):
            assert stand.plan is not None
            sales = self.till.sell(seat, stand.plan, weather, played)
            all_sales.append(sales)
            cash, dollars = stand.cash - sales.cost + sales.revenue, stand.dollars
            while cash > MOST_CASH:
                cash, dollars = cash - DOLLAR, dollars + 1
                plain = len(drawing) == len(state.dollars_left)
                if not plain:
                    drawing.append(seat)
                afterwards.append(seen.DollarBought(seat, forced=True, plain=plain))
            if cash == 0:
                cash = NICKEL
                afterwards.append(seen.MommyHelped(seat))
            cards = without(stand.cards, stand.laid) if stand.laid else stand.cards
            stands.append(Stand(cash, dollars, cards, (), stand.played + stand.laid))

        day = seen.Day(len(state.ledger) + 1, state.forecast, card, row, weather, tuple(all_sales))
        state = State(
            tuple(stands),
            state.weather_left,
            state.dollars_left,
            tuple(drawing),
            self.seats if day.number < self.days else (),
            card,
            (*state.ledger, day),
        )
        return state, (seen.DayPlayed(day), *afterwards)

    def standings(self, state: State) -> Over:
        return Over.highest_wins([stand.score for stand in state.stands])

    def view(self, state: State, seat: int | None) -> seen.StandView:
        if seat is None:
            return self._public(state)
        own = state.stands[seat]
        hand = seen.StandHand(coins_for(own.cash), without(own.cards, own.laid), own.laid, own.plan)
        return replace(self._public(state), seat=seat, hand=hand)

    def _public_view(self, state: State) -> seen.StandView:
        fronts = tuple(
            seen.StandFront(
                cash=stand.cash,
                cards=len(stand.cards),
                played=stand.played,
                plain_dollars=stand.dollars - len(stand.cards) - len(stand.played),
                sealed=stand.plan is not None,
                score=stand.score,
            )
            for stand in state.stands
        )
        return seen.StandView(
            seat=None,
            day=len(state.ledger) + 1,
            days=self.days,
            forecast=self.till.weather[state.forecast],
            dollars_left=len(state.dollars_left),
            stands=fronts,
            hand=None,
            ledger=state.ledger,
        )

    def read(self, words: Sequence[str]) -> str | None:
        plan = read_plan(words)
        return plan.text if plan else read_simple(words, ["buy"], ["dollar"])

    def why_not(self, state: State, seat: int, move: str) -> MoveRejection:
        stand = state.stands[seat]
        plan = read_plan(move.split())
        if stand.plan is not None:
            return MoveRejection("already-sealed")
        if plan is None:
            if not self.dollar_effects:
                return MoveRejection("plain-dollars")
            if move != "buy":
                return MoveRejection("no-such-dollar", card=move.removeprefix("dollar "))
            if not state.dollars_left:
                return MoveRejection("no-dollars-left")
            return MoveRejection("cannot-buy", cash=stand.cash)
        if plan.price not in self.till.penalties:
            prices = ", ".join(map(str, sorted(self.till.penalties)))
            return MoveRejection("no-such-price", price=plan.price, prices=prices)
        coins = plan.cups + plan.signs
        if strange := [coin for coin in coins if coin not in COINS]:
            return MoveRejection("no-such-coin", coin=strange[0])
        if not 1 <= len(coins) <= MOST_COINS:
            return MoveRejection("coin-count", count=len(coins))
        return MoveRejection("not-enough-cash", cash=stand.cash, cost=plan.cost)
