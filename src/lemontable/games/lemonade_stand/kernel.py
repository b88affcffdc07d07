"""Lemonade Stand for Numba: `rules.py` and `encoding.py` again, over the arrays of `Kernel`.

A card is its place among the pack's sorted cards. A hand can hold a dollar card twice, so it is
two sets: the cards that it has, and next to them the cards that it has twice.
"""

from typing import get_args

import numpy as np

from lemontable._kernels.bits import ALL, add_one, count, lowest, spread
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
    kernel_factory,
)
from lemontable.games.lemonade_stand.encoding import StandEncoding
from lemontable.games.lemonade_stand.pack import MOST_CARDS, MOST_EFFECTS, ROWS, SKIES, EffectKind
from lemontable.games.lemonade_stand.rules import DOLLAR, MOST_CASH, NICKEL, StandRules

BUY = 0
# More than any stand could serve. It keeps a pile of scalings from overflowing.
CROWD = 1 << 48
SEATS, SKY_COUNT = 8, len(SKIES)

# The setup. AFFORDABLE counts the plans for each number of nickels, and three tables follow it.
START_CENTS, DAYS, FORECASTS, FACES, DECK_SIZE, TOUCH_RIVALS, AFFORDABLE = range(1, 8)
# A weather card is its arrow from 0, then each row's sky, customers and demand.
WEATHER, WEATHER_SIZE = AFFORDABLE + MOST_CASH // NICKEL + 1, 1 + 3 * ROWS
# A dollar card is its number of effects, then each one's "for its owner", skies, kind and amount.
EFFECTS, EFFECTS_SIZE = WEATHER + MOST_CARDS * WEATHER_SIZE, 1 + 4 * MOST_EFFECTS
CUSTOMERS, CUPS, DEMAND, CENTS, WAIVE, SCALE = range(6)
# A plan is its price, penalty, cost and cups, then its signs' bonus in each sky.
PLANS, PLAN_SIZE = EFFECTS + MOST_CARDS * EFFECTS_SIZE, 4 + SKY_COUNT

# The state. DAY counts the days played, and ARROWS the unseen weather cards that pick each row.
DAY, DRAWN, SEEN, ANY_LAID, PLAYED, _, ARROWS = range(HEADER, HEADER + 7)
# An entry for each seat. CARDS counts the dollar cards not yet revealed, and PLAN is an action.
CASH, DOLLARS, CARDS, PLAN, HAND, _, LAID, _, WEATHER_DECK = range(
    ARROWS + ROWS, ARROWS + ROWS + 9 * SEATS, SEATS
)
DOLLAR_DECK = WEATHER_DECK + MOST_CARDS


@kernel_factory
def new_kernel(rules: StandRules, graces: object = None) -> Kernel:
    till, encoding = rules.till, StandEncoding(rules)
    deck_size = len(rules.decks["dollars"]) if rules.dollar_effects else 0
    setup = np.zeros(PLANS + PLAN_SIZE * len(rules.plans), np.int64)

    def write(start: int, *numbers: int) -> None:
        setup[start : start + len(numbers)] = numbers

    write(PLAYERS, len(rules.seats), rules.start_cents, rules.days)
    write(FORECASTS, len(till.weather), len(till.dollars), deck_size)
    for index, plan in enumerate(rules.plans.values()):
        setup[AFFORDABLE + plan.cost // NICKEL : WEATHER] += 1
        cups = sum(till.coins[coin].cups for coin in plan.cups)
        signs = [sum(getattr(till.coins[c].sign, sky) for c in plan.signs) for sky in SKIES]
        penalty = till.penalties[plan.price]
        write(PLANS + PLAN_SIZE * index, plan.price, penalty, plan.cost, cups, *signs)
    for number, index in encoding.weather.items():
        card = till.weather[number]
        rows = (n for row in card.rows for n in (SKIES.index(row.sky), row.customers, row.demand))
        write(WEATHER + WEATHER_SIZE * index, card.arrow - 1, *rows)
    for number, index in encoding.dollars.items():
        effects, start = till.dollars[number].effects, EFFECTS + EFFECTS_SIZE * index
        setup[start] = len(effects)
        for place, effect in enumerate(effects):
            skies = sum(1 << SKIES.index(sky) for sky in set(effect.when))
            kind = get_args(EffectKind).index(effect.kind)
            write(start + 1 + 4 * place, effect.target == "owner", skies, kind, effect.amount)
            setup[TOUCH_RIVALS] |= (effect.target == "rivals") << index
    decks = {"weather": WEATHER_DECK} | ({"dollars": DOLLAR_DECK} if deck_size else {})
    numbers = {"weather": encoding.weather, "dollars": encoding.dollars}
    return Kernel(__name__, setup, DOLLAR_DECK + deck_size, decks, numbers)


@inner
def _add(state: Ints, once: int, twice: int, cards: int) -> None:
    state[twice] |= state[once] & cards
    state[once] |= cards


@inner
def _gain_dollar(setup: Ints, state: Ints, seat: int) -> None:
    state[DOLLARS + seat] += 1
    if state[DRAWN] < setup[DECK_SIZE]:
        _add(state, HAND + seat, HAND + SEATS + seat, 1 << state[DOLLAR_DECK + state[DRAWN]])
        state[CARDS + seat] += 1
        state[DRAWN] += 1


@inner
def _open_day(setup: Ints, state: Ints) -> None:
    forecast = state[WEATHER_DECK + state[DAY]]
    state[SEEN] |= 1 << forecast
    state[ARROWS + setup[WEATHER + WEATHER_SIZE * forecast]] -= 1
    state[WAITING] = (1 << setup[PLAYERS]) - 1 if state[DAY] < setup[DAYS] else 0


@inner
def start(setup: Ints, state: Ints) -> None:
    for seat in range(setup[PLAYERS]):
        state[CASH + seat] = setup[START_CENTS]
        _gain_dollar(setup, state, seat)
    for card in range(setup[FORECASTS]):
        state[ARROWS + setup[WEATHER + WEATHER_SIZE * card]] += 1
    _open_day(setup, state)


@inner
def legal(setup: Ints, state: Ints, seat: int) -> tuple[Span, ...]:
    cash = state[CASH + seat]
    may_buy = cash >= DOLLAR + NICKEL and state[DRAWN] < setup[DECK_SIZE]
    cards = 0, 1 + setup[FACES], may_buy << BUY | state[HAND + seat] << 1
    return cards, (1 + setup[FACES], setup[AFFORDABLE + cash // NICKEL], ALL)


@inner
def play(setup: Ints, state: Ints, seat: int, action: int) -> None:
    if action > setup[FACES]:
        state[PLAN + seat] = action
        state[WAITING] &= ~(1 << seat)
        if not state[WAITING]:
            _play_day(setup, state)
    elif action == BUY:
        state[CASH + seat] -= DOLLAR
        _gain_dollar(setup, state, seat)
    else:
        card = 1 << (action - 1)
        state[HAND + seat + (SEATS if state[HAND + SEATS + seat] & card else 0)] &= ~card
        _add(state, LAID + seat, LAID + SEATS + seat, card)
        state[ANY_LAID] |= card


@inner
def _play_day(setup: Ints, state: Ints) -> None:
    forecast = WEATHER + WEATHER_SIZE * state[WEATHER_DECK + state[DAY]]
    arrow = setup[WEATHER + WEATHER_SIZE * state[WEATHER_DECK + state[DAY] + 1]]
    for seat in range(setup[PLAYERS]):
        cash = state[CASH + seat] + _profit(setup, state, seat, forecast + 1 + 3 * arrow)
        while cash > MOST_CASH:
            cash -= DOLLAR
            _gain_dollar(setup, state, seat)
        state[CASH + seat], state[PLAN + seat] = max(cash, NICKEL), 0
    if state[ANY_LAID]:
        for seat in range(setup[PLAYERS]):
            for laid in (LAID + seat, LAID + SEATS + seat):
                _add(state, PLAYED, PLAYED + 1, state[laid])
                state[CARDS + seat] -= count(state[laid])
                state[laid] = 0
    state[ANY_LAID] = 0
    state[DAY] += 1
    _open_day(setup, state)


@inner
def _profit(setup: Ints, state: Ints, seat: int, row: int) -> int:
    plan, sky = PLANS + PLAN_SIZE * (state[PLAN + seat] - 1 - setup[FACES]), setup[row]
    price, cups, demand = setup[plan], setup[plan + 3], setup[row + 2]
    customers, cents, penalty = setup[row + 1] + setup[plan + 4 + sky], 0, setup[plan + 1]
    cards = state[ANY_LAID]
    while cards:
        card = lowest(cards & ~setup[TOUCH_RIVALS] or cards)
        cards &= ~(1 << card)
        face = EFFECTS + EFFECTS_SIZE * card
        for owner in range(setup[PLAYERS]):
            copies = (state[LAID + owner] >> card & 1) + (state[LAID + SEATS + owner] >> card & 1)
            for _ in range(copies):
                for effect in range(face + 1, face + 1 + 4 * setup[face], 4):
                    if setup[effect] != (owner == seat) or not setup[effect + 1] >> sky & 1:
                        continue
                    kind, amount = setup[effect + 2], setup[effect + 3]
                    if kind == CUSTOMERS:
                        customers += amount
                    elif kind == SCALE:
                        customers = max(-CROWD, min(customers, CROWD)) * amount // 100
                    elif kind == CUPS:
                        cups += amount
                    elif kind == DEMAND:
                        demand += amount
                    elif kind == CENTS:
                        cents += amount
                    else:
                        penalty = 0
    if price > demand:
        customers -= penalty
    takings = max(min(customers, cups), 0) * max(min(price, demand), 0) + cents
    profit: int = max(takings, 0) - setup[plan + 2]
    return profit


@inner
def score(setup: Ints, state: Ints, seat: int) -> int:
    money: int = state[CASH + seat] + DOLLAR * state[DOLLARS + seat]
    return money


@inner
def _show_cards(out: Floats, start: int, faces: int, once: int, twice: int) -> None:
    spread(out, start, faces, once)
    add_one(out, start, twice)


@inner
def observe(setup: Ints, state: Ints, seat: int, out: Floats) -> None:
    players, faces = setup[PLAYERS], setup[FACES]
    out[0], out[1], out[2] = seat, setup[DAYS] - state[DAY], setup[DECK_SIZE] - state[DRAWN]
    forecast, at = WEATHER + WEATHER_SIZE * state[WEATHER_DECK + state[DAY]], 3 + ROWS * SKY_COUNT
    skies = 0
    for row in range(ROWS):
        skies |= 1 << (SKY_COUNT * row + setup[forecast + 1 + 3 * row])
        out[at + row] = setup[forecast + 2 + 3 * row]
        out[at + ROWS + row] = setup[forecast + 3 + 3 * row]
        out[at + 2 * ROWS + row] = state[ARROWS + row]
    spread(out, 3, ROWS * SKY_COUNT, skies)
    spread(out, at + 3 * ROWS, setup[FORECASTS], state[SEEN])
    at += 3 * ROWS + setup[FORECASTS]
    _show_cards(out, at, faces, state[HAND + seat], state[HAND + SEATS + seat])
    _show_cards(out, at + faces, faces, state[LAID + seat], state[LAID + SEATS + seat])
    _show_cards(out, at + 2 * faces, faces, state[PLAYED], state[PLAYED + 1])
    at += 3 * faces
    for place in range(players):
        owner = clockwise(seat, place, players)
        out[at + place] = state[CASH + owner]
        out[at + players + place] = state[CARDS + owner]
        out[at + 2 * players + place] = state[PLAN + owner] > 0
        out[at + 3 * players + place] = score(setup, state, owner)
