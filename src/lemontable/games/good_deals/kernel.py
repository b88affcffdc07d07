"""Good Deals for Numba: `rules.py` and `encoding.py` again, over the arrays of `Kernel`.

A set of products or checks is a bit for each, with product N and check 5 x N at bit N - 1.
"""

from typing import get_args

import numpy as np

from lemontable._kernels.bits import count, lowest, spread
from lemontable._kernels.compiler import inner
from lemontable._kernels.kernel import (
    HEADER,
    PLAYERS,
    WAITING,
    Floats,
    Ints,
    Kernel,
    Span,
    clockwise,
    from_seat,
    kernel_factory,
)
from lemontable.games.good_deals.pack import PRODUCTS, ChallengeKind
from lemontable.games.good_deals.rules import CHECK_STEP, START_CASH, DealsRules

PASS = 0
SELL = START_CASH
SEATS = 6

# The setup. CHALLENGE_CARDS has a kind and an amount for each card number.
MUST_TOP, CHALLENGE, DECK_SIZE, FIRST_CASH, CHALLENGE_CARDS = range(1, 6)
FIXED, PER_PRODUCT, OF_SALES, OF_PROFIT = range(4)

# The state. ROUND counts from 1 in each phase, DRAWN counts that phase's deck, and SHOWN the TABLE.
SELLING, ROUND, DRAWN, SHOWN, BIDDING, HIGHEST, SOLD, TAKEN, TABLE = range(HEADER, HEADER + 9)
# TABLE holds the face-up products or checks, best first, and then zeros. The rest have an entry
# for each seat: WORTH is the hand's products added up, and BONUS is the challenge's result.
CASH, BID, HAND, WORTH, CHOICE, BOUGHT, SALES, BONUS, PRODUCT_DECK = range(
    TABLE + SEATS, TABLE + 10 * SEATS, SEATS
)
CHECK_DECK = PRODUCT_DECK + PRODUCTS
CHALLENGE_DECK = CHECK_DECK + PRODUCTS


@kernel_factory
def new_kernel(rules: DealsRules, graces: object = None) -> Kernel:
    size = len(rules.decks["products"])
    setup = [rules.players, rules.must_top, rules.challenge, size, rules.start_cash]
    decks = {"products": PRODUCT_DECK, "checks": CHECK_DECK}
    cards = rules.challenge_cards if rules.challenge else {}
    if cards:
        decks["challenges"] = CHALLENGE_DECK
    # Indexed by a card's number, which a pack may choose freely.
    faces = np.zeros((max(cards, default=0) + 1, 2), np.int64)
    for number, card in cards.items():
        faces[number] = get_args(ChallengeKind).index(card.kind), card.amount
    return Kernel(__name__, np.append(setup, faces), CHALLENGE_DECK + len(cards), decks)


@inner
def start(setup: Ints, state: Ints) -> None:
    for seat in range(setup[PLAYERS]):
        state[CASH + seat] = setup[FIRST_CASH]
    _show_products(setup, state)


@inner
def legal(setup: Ints, state: Ints, seat: int) -> tuple[Span, ...]:
    if state[SELLING]:
        return ((SELL + 1, PRODUCTS, state[HAND + seat]),)
    return ((0, 1 + START_CASH, (state[BID + seat] > 0) << PASS | _open_bids(setup, state, seat)),)


@inner
def _open_bids(setup: Ints, state: Ints, seat: int) -> int:
    """The totals that a seat could bid, with total N at bit N."""
    own = state[BID + seat]
    floor = max(own, state[HIGHEST] * min(own, setup[MUST_TOP]))
    amounts: int = ((2 << state[CASH + seat]) - 1) & (-2 << floor)
    for other in range(setup[PLAYERS]):
        amounts &= ~(1 << state[BID + other])
    return amounts


@inner
def play(setup: Ints, state: Ints, seat: int, action: int) -> None:
    if action > SELL:
        state[CHOICE + seat] = action - SELL
        state[WAITING] &= ~(1 << seat)
        if not state[WAITING]:
            _sell_products(setup, state)
        return
    if action == PASS:
        state[BIDDING] &= ~(1 << seat)
    else:
        state[BID + seat] = action
        state[HIGHEST] = max(state[HIGHEST], action)
    if not _pass_turn(setup, state, clockwise(seat, 1, setup[PLAYERS])):
        _buy_products(setup, state)


@inner
def _clear_table(setup: Ints, state: Ints) -> None:
    for place in range(setup[PLAYERS]):
        state[TABLE + place] = 0


@inner
def _turn_up(state: Ints, top: int, cards: int) -> None:
    drawn = state[top : top + cards]
    for card in drawn:
        rank = 0
        for other in drawn:
            rank += other > card
        state[TABLE + rank] = card
    state[SHOWN] = cards
    state[ROUND] += 1


@inner
def _show_products(setup: Ints, state: Ints) -> None:
    """Somebody has money, so somebody can open the bidding."""
    players, bidding = setup[PLAYERS], 0
    for seat in range(players):
        bidding |= (state[CASH + seat] > 0) << seat
    opener = state[ROUND] % players
    _clear_table(setup, state)
    _turn_up(state, PRODUCT_DECK + state[DRAWN], count(bidding))
    state[DRAWN] += players
    state[BIDDING], state[HIGHEST] = bidding, 0
    _pass_turn(setup, state, opener)


@inner
def _pass_turn(setup: Ints, state: Ints, first: int) -> bool:
    """False if nobody has a choice left."""
    players, leader = setup[PLAYERS], 0
    for seat in range(players):
        leader |= (state[BID + seat] == max(state[HIGHEST], 1)) << seat
    to_ask = from_seat(state[BIDDING] & ~leader, first, players)
    while to_ask:
        seat = clockwise(first, lowest(to_ask), players)
        to_ask &= to_ask - 1
        if state[CASH + seat] > state[HIGHEST] or _open_bids(setup, state, seat):
            state[WAITING] = 1 << seat
            return True
        state[BIDDING] &= ~(1 << seat)
        if not state[BID + seat]:
            state[SHOWN] -= 1
            state[TABLE + state[SHOWN]] = 0
    return False


@inner
def _prize(setup: Ints, state: Ints, offers: int, seat: int) -> int:
    """The card on the table at the rank of a seat's bid or choice."""
    rank = 0
    for other in range(setup[PLAYERS]):
        rank += state[offers + other] > state[offers + seat]
    return state[TABLE + rank]  # type: ignore[no-any-return]


@inner
def _buy_products(setup: Ints, state: Ints) -> None:
    for seat in range(setup[PLAYERS]):
        if state[BID + seat]:
            product = _prize(setup, state, BID, seat)
            state[HAND + seat] |= 1 << (product - 1)
            state[WORTH + seat] += product
            state[BOUGHT + seat] += 1
    all_cash = 0
    for seat in range(setup[PLAYERS]):
        state[CASH + seat] -= state[BID + seat]
        state[BID + seat] = 0
        all_cash += state[CASH + seat]
    if all_cash and state[DRAWN] < setup[DECK_SIZE]:
        _show_products(setup, state)
    else:
        state[SELLING] = 1
        state[ROUND] = state[DRAWN] = state[BIDDING] = state[HIGHEST] = 0
        _show_checks(setup, state)


@inner
def _show_checks(setup: Ints, state: Ints) -> None:
    sellers = 0
    for seat in range(setup[PLAYERS]):
        sellers |= (state[HAND + seat] > 0) << seat
    state[WAITING] = sellers
    _clear_table(setup, state)
    if sellers:
        _turn_up(state, CHECK_DECK + state[DRAWN], count(sellers))
        state[DRAWN] += state[SHOWN]
    elif setup[CHALLENGE]:
        for seat in range(setup[PLAYERS]):
            state[BONUS + seat] = _challenge_result(
                setup, state, seat, state[CHALLENGE_DECK + seat]
            )


@inner
def _sell_products(setup: Ints, state: Ints) -> None:
    for seat in range(setup[PLAYERS]):
        product = state[CHOICE + seat]
        if product:
            check = _prize(setup, state, CHOICE, seat)
            state[HAND + seat] &= ~(1 << (product - 1))
            state[WORTH + seat] -= product
            state[SALES + seat] += check
            state[SOLD] |= 1 << (product - 1)
            state[TAKEN] |= 1 << (check // CHECK_STEP - 1)
    for seat in range(setup[PLAYERS]):
        state[CHOICE + seat] = 0
    _show_checks(setup, state)


@inner
def _challenge_result(setup: Ints, state: Ints, seat: int, card: int) -> int:
    kind = setup[CHALLENGE_CARDS + 2 * card]
    amount: int = setup[CHALLENGE_CARDS + 2 * card + 1]
    if kind == PER_PRODUCT:
        amount *= state[BOUGHT + seat]
    elif kind != FIXED:
        paid = setup[FIRST_CASH] - state[CASH + seat] if kind == OF_PROFIT else 0
        share = max(state[SALES + seat] - paid, 0) * abs(amount) // 100
        amount = share if amount > 0 else -share
    return amount


@inner
def score(setup: Ints, state: Ints, seat: int) -> int:
    money: int = state[CASH + seat] + state[SALES + seat] + state[BONUS + seat]
    unsold: int = CHECK_STEP * state[WORTH + seat]
    return money + unsold


@inner
def observe(setup: Ints, state: Ints, seat: int, out: Floats) -> None:
    players = setup[PLAYERS]
    out[0], out[1], out[2] = seat, state[SELLING], state[ROUND]
    shops, hands = 3 + 2 * players, 3 + 8 * players
    for place in range(players):
        check = state[TABLE + place] * state[SELLING]
        out[3 + place], out[3 + players + place] = state[TABLE + place] - check, check
    for place in range(players):
        owner = clockwise(seat, place, players)
        out[shops + place] = state[CASH + owner]
        out[shops + players + place] = state[BID + owner]
        out[shops + 3 * players + place] = state[CHOICE + owner] > 0
        out[shops + 4 * players + place] = state[BOUGHT + owner]
        out[shops + 5 * players + place] = score(setup, state, owner)
    spread(out, shops + 2 * players, players, from_seat(state[BIDDING], seat, players))
    for place in range(players):
        hand = state[HAND + clockwise(seat, place, players)]
        spread(out, hands + PRODUCTS * place, PRODUCTS, hand)
    spread(out, hands + PRODUCTS * players, PRODUCTS, state[SOLD])
    spread(out, hands + PRODUCTS * (players + 1), PRODUCTS, state[TAKEN])
