"""A seat's events as a history. Every move is public, so only the piles are left for `redeal`."""

from msgspec.structs import replace

from lemontable.core.bot import Observation
from lemontable.core.encoding import Act
from lemontable.core.game import Game
from lemontable.games.lemon import view as seen


def retell(game: Game, observation: Observation[seen.RaceView]) -> list[Act]:
    history: list[Act] = []
    for event in observation.events:
        match event:
            case seen.MiddleDealt(cards):
                face_down = ("",) * (len(game.rules.decks["cards"]) - len(cards))
                act = Act(None, cards=(*cards, *face_down), deck="cards")
            case seen.PileLifted(seat, pile):
                act = Act(seat, f"look {pile}")
            case seen.PileRested(seat):
                act = Act(seat, "rest")
            case seen.CardDropped(seat, card):
                act = Act(seat, f"drop {card}")
            case seen.CardTaken(seat, card):
                act = Act(seat, f"take {card}")
            case seen.WinCalled(seat):
                act = Act(seat, "call")
            case seen.UnoSaid(seat):
                act = Act(seat, "uno")
            case seen.Caught(seat, by):
                act = Act(by, f"catch {seat}")
            case _:
                act = history.pop()
        history.append(replace(act, events=(*act.events, event)))
    return history
