"""The highest card that stays scores 2. Any other that stays scores -1, and folding scores 0."""

from collections.abc import Sequence

from msgspec import Struct

from lemontable.core.errors import MoveRejection
from lemontable.core.notation import read_simple
from lemontable.core.rules import Card, Draw, Event, Events, Over, Prompt, Sealed, Secret
from lemontable.core.tuples import put

CARDS = tuple(range(1, 10))
MOVES = ("stay", "fold")


class State(Struct, frozen=True):
    cards: tuple[int, ...]
    choices: tuple[str, ...]


class HighCardView(Struct, frozen=True):
    """`cards` holds None for each card that this viewer cannot see."""

    seat: int | None
    cards: tuple[int | None, ...]
    sealed: tuple[bool, ...]


class CardDealt(Secret, frozen=True):
    card: int


class ChoiceSealed(Event, frozen=True):
    seat: int


HighCardEvent = CardDealt | ChoiceSealed


class HighCardRules:
    def __init__(self, players: int) -> None:
        self.players = players
        self.decks = {"cards": CARDS}

    def start(self) -> State:
        return State((), ("",) * self.players)

    def prompt(self, state: State) -> Prompt:
        if not state.cards:
            return Draw("cards", CARDS, self.players)
        choosing = tuple(seat for seat, choice in enumerate(state.choices) if not choice)
        return Sealed(choosing) if choosing else self.standings(state)

    def moves(self, state: State, seat: int) -> tuple[str, ...]:
        return MOVES

    def apply(self, state: State, seat: int, move: str) -> tuple[State, Events]:
        return State(state.cards, put(state.choices, seat, move)), (ChoiceSealed(seat),)

    def deal(self, state: State, cards: tuple[Card, ...]) -> tuple[State, Events]:
        numbers = tuple(map(int, cards))
        return State(numbers, state.choices), tuple(map(CardDealt, range(self.players), numbers))

    def view(self, state: State, seat: int | None) -> HighCardView:
        over = all(state.choices)
        cards = (card if over or owner == seat else None for owner, card in enumerate(state.cards))
        return HighCardView(seat, tuple(cards), tuple(map(bool, state.choices)))

    def standings(self, state: State) -> Over:
        # Until everyone has chosen, a score would give a secret away.
        pairs = zip(state.cards, state.choices, strict=True)
        stayed = [card for card, choice in pairs if choice == "stay" and all(state.choices)]
        scores = [0 if c not in stayed else 2 if c == max(stayed) else -1 for c in state.cards]
        return Over.highest_wins(scores)

    def read(self, words: Sequence[str]) -> str | None:
        return read_simple(words, MOVES, [])

    def why_not(self, state: State, seat: int, move: str) -> MoveRejection:
        return MoveRejection("already-sealed")
