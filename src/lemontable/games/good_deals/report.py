"""What the expert does with a pack among `medium` rivals, and what its challenges change."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from lemontable.core.chart import Bar, Chart
from lemontable.core.game import Game
from lemontable.core.pack import in_language
from lemontable.core.rules import Over
from lemontable.core.selfplay import play_alone
from lemontable.games.good_deals.bots import MediumBot
from lemontable.games.good_deals.notes import challenge_on, sales_in
from lemontable.games.good_deals.pack import ChallengeCard
from lemontable.games.good_deals.view import ProductsBought, ProductsShown, Shop

PRICE_BANDS = {"1-2": 2, "3-5": 5, "6-10": 10, "11-15": 15, "16-20": 20, "21 or more": 60}


def pack_charts(game: Game, seeds: Iterable[int]) -> list[Chart]:
    prices: Counter[str] = Counter()
    shown: Counter[int] = Counter()
    bought: Counter[int] = Counter()
    equals = []
    for seed in seeds:
        seat, medium = seed % game.players, MediumBot(seed)
        equals.append(play_alone(game, [medium] * game.players, seed).view(None).shops)
        expert = game.new_bot("expert", seed)
        bots = [expert if other == seat else medium for other in range(game.players)]
        for event in play_alone(game, bots, seed).events(None):
            if isinstance(event, ProductsShown):
                shown.update(event.products)
            elif isinstance(event, ProductsBought):
                for trade in (trade for trade in event.trades if trade.seat == seat):
                    bought[trade.product] += 1
                    prices[next(k for k, most in PRICE_BANDS.items() if trade.amount <= most)] += 1

    names = {card.number: in_language(card.name, "en") for card in game.pack.product}
    charts = [
        Chart(
            "How often each price is best",
            "Share of the rounds in which the expert's final bid was this much.",
            tuple(Bar(f"A${band}", prices[band] / prices.total()) for band in PRICE_BANDS),
        ),
        Chart(
            "How often each product is the best buy",
            "Share of its showings on which the expert bought it.",
            tuple(Bar.share(f"{n} {names[n]}", bought[n], shown[n]) for n in sorted(shown)),
        ),
    ]
    cards = game.pack.challenge
    return charts + _challenge_charts(cards, equals) if len(cards) >= game.players else charts


def _challenge_charts(
    cards: Sequence[ChallengeCard], tables: Sequence[Sequence[Shop]]
) -> list[Chart]:
    chance, changed = random.Random(0), 0
    for shops in tables:
        before = [shop.cash + sales_in(shop.notes) for shop in shops]
        drawn = zip(before, shops, chance.sample(cards, len(shops)), strict=True)
        after = [score + challenge_on(shop.notes, card) for score, shop, card in drawn]
        changed += Over.highest_wins(before).winners != Over.highest_wins(after).winners
    effects = tuple(
        Bar(
            f"{card.number} {in_language(card.name, 'en')}",
            fmean(challenge_on(shop.notes, card) for shops in tables for shop in shops),
        )
        for card in cards
    )
    return [
        Chart("What each challenge does", "Mean A$ among medium bots.", effects, "+.1f"),
        Chart(
            "How often challenges change the winner",
            "Share of games among medium bots. The default pack aims for 10% to 25%.",
            (Bar.share("Changed", changed, len(tables)),),
        ),
    ]
