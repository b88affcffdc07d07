"""What best play does with a pack: solo games, each day's plan chosen by its expected score."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import fmean

import numpy as np
from msgspec.structs import replace

from lemontable.core.chart import Bar, Chart
from lemontable.core.game import Game
from lemontable.core.pack import in_language
from lemontable.games.lemonade_stand.pack import COINS
from lemontable.games.lemonade_stand.plans import Plan
from lemontable.games.lemonade_stand.rules import DOLLAR, NICKEL
from lemontable.games.lemonade_stand.solver import settle
from lemontable.games.lemonade_stand.values import Morning, StandValues, values_for

_TIE = 1e-9


def _week(values: StandValues, cash: int, seed: int) -> Iterator[tuple[Morning, Plan, int]]:
    """Each day's position, a best plan (any of those that tie), and its profit."""
    chance, till = random.Random(seed), values.outlook.till
    weather = chance.sample(list(till.weather), values.days + 1)
    dollars = 1
    for day in range(1, values.days + 1):
        position = Morning(tuple(weather[:day]), cash, dollars)
        worth = values.plans(position)
        plan = values.outlook.plans[
            chance.choice(np.nonzero(worth > worth.max() - _TIE)[0].tolist())
        ]
        row = till.weather[weather[day - 1]].rows[till.weather[weather[day]].arrow - 1]
        profit = till.sell(0, plan, row).profit
        yield position, plan, profit
        left, banked = settle(np.array(cash + profit))
        cash, dollars = NICKEL * int(left), dollars + int(banked) // DOLLAR


def pack_charts(game: Game, seeds: Iterable[int]) -> list[Chart]:
    values, cash = values_for(game), int(game.options["start_cents"])
    till = values.outlook.till
    cards = till.dollars if game.options["dollar_effects"] else {}
    plans: list[Plan] = []
    profits: dict[int, list[int]] = defaultdict(list)
    lays = dict.fromkeys(cards, 0)
    for seed in seeds:
        for position, plan, profit in _week(values, cash, seed):
            plans.append(plan)
            profits[position.weather[-1]].append(profit)
            for card in cards:
                keeping = replace(position, hand=(card,))
                gain = values.plans(keeping.laying((card,))).max() - values.plans(keeping).max()
                lays[card] += bool(gain > _TIE)

    plain = values.before_weather(cash)
    method = "" if values.exact else " This many weather cards are estimated, not solved."
    prices = tuple(
        Bar(f"{price} cents", fmean(plan.price == price for plan in plans))
        for price in sorted(till.penalties)
    )
    coins = tuple(
        Bar(f"{coin} cents as {use}", fmean(coin in getattr(plan, use) for plan in plans))
        for use in ("cups", "signs")
        for coin in COINS
    )
    forecasts = tuple(Bar(f"Weather {card}", fmean(profits[card])) for card in sorted(profits))
    charts = [
        Chart(
            "How often each price is best",
            f"Share of days. Best play expects {plain:.1f} cents without dollar cards.{method}",
            prices,
        ),
        Chart("How often each coin is best", "Share of days whose best plan has it.", coins),
        Chart("What each forecast brings", "Mean profit in cents.", forecasts, ".1f"),
    ]
    if cards:
        names = {number: f"{number} {in_language(c.name, 'en')}" for number, c in cards.items()}
        laid = tuple(Bar(names[card], lays[card] / len(plans)) for card in cards)
        added = tuple(Bar(names[c], values.before_weather(cash, (c,)) - plain) for c in cards)
        charts += [
            Chart(
                "How often each dollar card is best laid",
                "Share of days on which laying it would beat keeping it.",
                laid,
            ),
            Chart(
                "What each dollar card adds",
                "Cents, if held from the start. What it does to rivals is not counted.",
                added,
                ".1f",
            ),
        ]
    return charts
