"""Limonada's addition to Lemon: say Uno at your last pile, or be caught and frozen."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from lemontable.core.errors import MoveRejection
from lemontable.core.notation import read_simple
from lemontable.core.rules import Events
from lemontable.core.tuples import without
from lemontable.games.lemon.rules import RaceRules, State
from lemontable.games.lemon.view import Caught, Thawed, UnoSaid


class UnoRules(RaceRules):
    def moves(self, state: State, seat: int) -> tuple[str, ...]:
        if seat in state.frozen:
            return ()
        moves = super().moves(state, seat)
        for exposed in state.exposed:
            moves += ("uno" if exposed == seat else f"catch {exposed}",)
        return moves

    def apply(self, state: State, seat: int, move: str) -> tuple[State, Events]:
        if move == "uno":
            exposed = without(state.exposed, (seat,))
            state = replace(state, exposed=exposed, said_uno=(*state.said_uno, seat))
            return state, (UnoSaid(seat),)
        if not move.startswith("catch"):
            return RaceRules.apply(self, state, seat, move)
        caught = int(move.removeprefix("catch "))
        frozen = tuple(sorted((*state.frozen, caught)))
        state = replace(state, exposed=without(state.exposed, (caught,)), frozen=frozen)
        if self._someone_can_finish(state):
            return state, (Caught(caught, by=seat),)
        return replace(state, frozen=()), (Caught(caught, by=seat), Thawed(frozen, deadlock=True))

    def finish_pile(self, state: State, seat: int) -> tuple[State, Events]:
        state, events = super().finish_pile(state, seat)
        if state.frozen:
            events += (Thawed(state.frozen, deadlock=False),)
        exposed = set(state.exposed) - {seat}
        if len(state.unfinished[seat]) == 1:
            exposed.add(seat)
        return replace(state, exposed=tuple(sorted(exposed)), frozen=()), events

    def _someone_can_finish(self, state: State) -> bool:
        free_piles = [
            state.piles[seat][pile - 1]
            for seat in self.seats
            if seat not in state.frozen
            for pile in state.unfinished[seat]
        ]
        in_play = Counter(card for cards in (state.middle, *free_piles) for card in cards)
        return bool(free_piles) and any(Counter(cards) <= in_play for cards in self.deck.sets)

    def read(self, words: Sequence[str]) -> str | None:
        return read_simple(words, ["uno"], ["catch"]) or super().read(words)

    def why_not(self, state: State, seat: int, move: str) -> MoveRejection:
        if seat in state.frozen:
            return MoveRejection("frozen")
        if move == "uno":
            return MoveRejection("no-uno-needed")
        if move.startswith("catch"):
            return MoveRejection("cannot-catch")
        return super().why_not(state, seat, move)
