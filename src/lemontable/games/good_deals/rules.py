"""The rules of Good Deals.

Money and products move only when a round ends, so a stopped game needs nothing undone. The only
secrets are sealed sales and the products that were discarded unseen.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from lemontable.core.errors import MoveRejection
from lemontable.core.memo import LastResult
from lemontable.core.notation import read_simple
from lemontable.core.pack import Flaw
from lemontable.core.rules import Card, Draw, Event, Events, Over, Prompt, Sealed, Turn
from lemontable.core.tuples import put, without
from lemontable.games.good_deals import view as seen
from lemontable.games.good_deals.auction import BIDS, Auction, pass_turn
from lemontable.games.good_deals.auction import START_CASH as START_CASH
from lemontable.games.good_deals.notes import challenge_on
from lemontable.games.good_deals.pack import PRODUCTS, DealsPack

# Check N is worth five times N, and so is an unsold product N when a game is stopped.
CHECK_STEP = 5

_SALES = tuple(f"sell {product}" for product in range(PRODUCTS + 1))
_AMOUNTS = {text: amount for moves in (BIDS, _SALES) for amount, text in enumerate(moves)}


@lru_cache(maxsize=4096)
def _sales_of(hand: tuple[int, ...]) -> tuple[str, ...]:
    return tuple([_SALES[product] for product in hand])


class Sale(Struct, frozen=True):
    """A selling round: `checks` are best first, and a choice of 0 is none yet."""

    checks: tuple[int, ...]
    choices: tuple[int, ...]
    choosing: tuple[int, ...]


class State(Struct, frozen=True):
    """`hands` are the unsold products; `bought` and `sold` have an entry for each round ended."""

    phase: seen.Phase
    cash: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    products_left: tuple[int, ...]
    checks_left: tuple[int, ...]
    auction: Auction | None = None
    sale: Sale | None = None
    bought: tuple[tuple[seen.Trade, ...], ...] = ()
    sold: tuple[tuple[seen.Trade, ...], ...] = ()
    challenges: tuple[seen.Challenge, ...] = ()


class DealsRules:
    def __init__(
        self,
        players: int,
        pack: DealsPack,
        *,
        challenge: bool,
        must_top: bool,
        rounds: int = 0,
        start_cash: int = START_CASH,
    ) -> None:
        if challenge and len(pack.challenge) < players:
            raise Flaw(
                "pack-short-of-players", "challenge", players=players, has=len(pack.challenge)
            )
        self.players, self.challenge, self.must_top = players, challenge, must_top
        self.challenge_cards = {card.number: card for card in pack.challenge}
        self.rounds, self.start_cash = min(rounds or PRODUCTS, PRODUCTS // players), start_cash
        products = tuple(range(1, PRODUCTS + 1))[-self.rounds * players :]
        self._public = LastResult(self._public_view)
        self.decks = {
            "products": products,
            "checks": tuple(CHECK_STEP * product for product in products),
            "challenges": tuple(sorted(self.challenge_cards)),
        }

    def start(self) -> State:
        cash, hands = (self.start_cash,) * self.players, ((),) * self.players
        return State("buying", cash, hands, self.decks["products"], self.decks["checks"])

    def prompt(self, state: State) -> Prompt:
        auction = state.auction
        if auction is not None and auction.turn is not None:
            return Turn(auction.turn)
        if state.sale is not None:
            return Sealed(state.sale.choosing)
        if state.phase == "buying":
            return Draw("products", state.products_left, self.players)
        if state.phase == "selling":
            return Draw("checks", state.checks_left, self.players - state.hands.count(()))
        if state.phase == "challenge":
            return Draw("challenges", self.decks["challenges"], self.players)
        return self.standings(state)

    def moves(self, state: State, seat: int) -> tuple[str, ...]:
        auction = state.auction
        if auction is None:
            return _sales_of(state.hands[seat])
        return auction.moves(seat, state.cash[seat], self.must_top)

    def apply(self, state: State, seat: int, move: str) -> tuple[State, Events]:
        auction = state.auction
        if auction is None:
            return self._seal_sale(state, seat, _AMOUNTS[move])
        if move == "pass":
            auction = replace(auction, bidding=put(auction.bidding, seat, False))
            return self._bid_on(state, auction, seat + 1, [seen.Passed(seat, False)])
        amount = _AMOUNTS[move]
        auction = replace(auction, bids=put(auction.bids, seat, amount))
        return self._bid_on(state, auction, seat + 1, [seen.BidMade(seat, amount)])

    def deal(self, state: State, cards: tuple[Card, ...]) -> tuple[State, Events]:
        numbers: Any = cards
        if state.phase == "buying":
            return self._show_products(state, numbers)
        if state.phase == "selling":
            return self._show_checks(state, numbers)
        return self._face_challenges(state, numbers)

    def _show_products(self, state: State, taken: Sequence[int]) -> tuple[State, Events]:
        broke = state.cash.count(0)
        shown = tuple(sorted(taken[: self.players - broke]))[::-1]
        auction = Auction(shown, (0,) * self.players, tuple(map(bool, state.cash)), None)
        state = replace(state, products_left=without(state.products_left, taken))
        rounds = len(state.bought)
        return self._bid_on(state, auction, rounds, [seen.ProductsShown(rounds + 1, shown, broke)])

    def _bid_on(
        self, state: State, auction: Auction, start: int, events: list[Event]
    ) -> tuple[State, Events]:
        auction = pass_turn(auction, start, state.cash, self.must_top, events)
        if auction.turn is not None:
            return replace(state, auction=auction), tuple(events)
        trades = auction.trades()
        cash, hands = list(state.cash), list(state.hands)
        for trade in trades:
            cash[trade.seat] -= trade.amount
            hands[trade.seat] = tuple(sorted((*hands[trade.seat], trade.product)))
        state = replace(
            state,
            phase="buying" if state.products_left and any(cash) else "selling",
            cash=tuple(cash),
            hands=tuple(hands),
            auction=None,
            bought=(*state.bought, trades),
        )
        return state, (*events, seen.ProductsBought(len(state.bought), trades))

    def _show_checks(self, state: State, taken: Sequence[int]) -> tuple[State, Events]:
        checks = tuple(sorted(taken))[::-1]
        sellers = tuple([seat for seat, hand in enumerate(state.hands) if hand])
        sale = Sale(checks, (0,) * self.players, sellers)
        state = replace(state, sale=sale, checks_left=without(state.checks_left, taken))
        return state, (seen.ChecksShown(len(state.sold) + 1, checks),)

    def _seal_sale(self, state: State, seat: int, product: int) -> tuple[State, Events]:
        assert state.sale is not None
        checks, choices = state.sale.checks, put(state.sale.choices, seat, product)
        if choosing := without(state.sale.choosing, (seat,)):
            return replace(state, sale=Sale(checks, choices, choosing)), (seen.SaleSealed(seat),)
        ranked = sorted(choices)[::-1]
        trades = tuple(map(seen.Trade, map(choices.index, ranked), ranked, checks))
        hands = list(state.hands)
        for trade in trades:
            hands[trade.seat] = without(hands[trade.seat], (trade.product,))
        state = replace(
            state,
            phase="selling" if any(hands) else "challenge" if self.challenge else "over",
            hands=tuple(hands),
            sale=None,
            sold=(*state.sold, trades),
        )
        return state, (seen.SaleSealed(seat), seen.ProductsSold(len(state.sold), trades))

    def _face_challenges(self, state: State, cards: Sequence[int]) -> tuple[State, Events]:
        faced = [
            seen.Challenge(card, challenge_on(notes, self.challenge_cards[card]))
            for card, notes in zip(cards, self._notes(state), strict=True)
        ]
        events = tuple(seen.ChallengeDrawn(seat, c.card, c.amount) for seat, c in enumerate(faced))
        return replace(state, phase="over", challenges=tuple(faced)), events

    def standings(self, state: State) -> Over:
        scores = list(state.cash)
        for seat, hand in enumerate(state.hands):
            scores[seat] += CHECK_STEP * sum(hand)
        for trades in state.sold:
            for trade in trades:
                scores[trade.seat] += trade.amount
        for seat, challenge in enumerate(state.challenges):
            scores[seat] += challenge.amount
        return Over.highest_wins(scores)

    def _notes(self, state: State) -> list[list[seen.Note]]:
        checks = {trade.product: trade.amount for trades in state.sold for trade in trades}
        notes: list[list[seen.Note]] = [[] for _ in state.cash]
        for trades in state.bought:
            for t in trades:
                notes[t.seat].append(seen.Note(t.product, t.amount, checks.get(t.product)))
        return notes

    def view(self, state: State, seat: int | None) -> seen.DealsView:
        public = self._public(state)
        if seat is None:
            return public
        choice = state.sale.choices[seat] if state.sale else 0
        return replace(public, seat=seat, choice=choice or None)

    def _public_view(self, state: State) -> seen.DealsView:
        auction, sale = state.auction, state.sale
        notes, scores = self._notes(state), self.standings(state).scores
        shops = tuple(
            seen.Shop(
                cash=state.cash[owner],
                bid=auction.bids[owner] if auction else 0,
                bidding=auction is not None and auction.bidding[owner],
                sealed=sale is not None and sale.choices[owner] > 0,
                notes=tuple(notes[owner]),
                challenge=state.challenges[owner] if state.challenges else None,
                score=scores[owner],
            )
            for owner in range(self.players)
        )
        if state.phase == "buying":
            round_now, rounds = len(state.bought) + (auction is not None), self.rounds
        else:
            round_now, rounds = len(state.sold) + (sale is not None), max(map(len, notes))
        return seen.DealsView(
            seat=None,
            phase=state.phase,
            round=round_now,
            rounds=rounds,
            turn=auction.turn if auction else None,
            products=auction.products if auction else (),
            checks=sale.checks if sale else (),
            leading=auction.trades() if auction else (),
            shops=shops,
            choice=None,
        )

    def read(self, words: Sequence[str]) -> str | None:
        return read_simple(words, ["pass"], ["bid", "sell"])

    def why_not(self, state: State, seat: int, move: str) -> MoveRejection:
        verb, _, amount = move.partition(" ")
        if state.auction is not None:
            if verb == "sell":
                return MoveRejection("still-buying")
            return self._why_no_bid(state.auction, seat, state.cash[seat], int(amount or 0))
        if verb != "sell":
            return MoveRejection("buying-over")
        if state.sale is not None and state.sale.choices[seat]:
            return MoveRejection("already-sealed")
        return MoveRejection("not-your-product", product=amount)

    def _why_no_bid(self, auction: Auction, seat: int, cash: int, amount: int) -> MoveRejection:
        own = auction.bids[seat]
        if not auction.bidding[seat]:
            return MoveRejection("out-of-round")
        if auction.turn != seat:
            return MoveRejection("not-your-turn")
        if not own and not amount:
            return MoveRejection("first-bid-needed")
        if amount > cash:
            return MoveRejection("not-enough-cash", cash=cash, amount=amount)
        least = max(auction.bids) if self.must_top else own
        if own and amount <= least:
            return MoveRejection("bid-too-low", least=least, amount=amount)
        return MoveRejection("bid-taken", amount=amount)
