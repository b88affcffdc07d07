"""A seat's events as a history. Rivals' dollar cards and today's plans are left for `redeal`."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from lemontable.core.bot import Observation
from lemontable.core.encoding import Act
from lemontable.core.game import Game
from lemontable.games.lemonade_stand import view as seen

_UNSEEN = 0


def retell(game: Game, observation: Observation[seen.StandView]) -> list[Act]:
    return list(_acts(game, observation))


def _acts(game: Game, observation: Observation[seen.StandView]) -> Iterator[Act]:
    viewer, view, events = observation.seat, observation.view, observation.events
    own_cards = [event.card for event in events if isinstance(event, seen.DollarDrawn)]
    days = iter(view.ledger)
    today = next(days, None)

    def draws(seats: Sequence[int]) -> Iterator[Act]:
        cards = tuple([own_cards.pop(0) if seat == viewer else _UNSEEN for seat in seats])
        if cards:
            yield Act(None, "", cards, tuple(map(seen.DollarDrawn, seats, cards)), "dollars")

    if game.options["dollar_effects"]:
        yield from draws(range(game.players)[: len(game.rules.decks["dollars"])])
    for index, event in enumerate(events):
        match event:
            case seen.FirstForecast(card):
                yield Act(None, "", (card,), (event,), "weather")
            case seen.DollarBought(seat, forced=False):
                yield Act(seat, "buy", (), (event,))
                yield from draws([seat])
            case seen.DollarLaid(seat, card):
                yield Act(seat, f"dollar {card}", (), (event,))
            case seen.PlanSealed(seat) if today is not None:
                for card in today.sales[seat].dollars if seat != viewer else ():
                    yield Act(seat, f"dollar {card}", (), (seen.DollarLaid(seat, card),))
                yield Act(seat, today.sales[seat].plan.text, (), (event,))
            case seen.PlanSealed(seat):
                # Any plan will do for a rival, since it is guessed afresh.
                plan = view.hand.plan if view.hand and seat == viewer else None
                any_plan = game.rules.moves(game.rules.start(), seat)[-1]
                yield Act(seat, plan.text if plan else any_plan, (), (event,))
            case seen.DayPlayed(day):
                yield Act(None, "", (day.card,), (event,), "weather")
                evening = takewhile(_follows_a_day, events[index + 1 :])
                bought = (e for e in evening if isinstance(e, seen.DollarBought))
                yield from draws([purchase.seat for purchase in bought if not purchase.plain])
                today = next(days, None)


def _follows_a_day(event: object) -> bool:
    return event.forced if isinstance(event, seen.DollarBought) else type(event) is seen.MommyHelped
