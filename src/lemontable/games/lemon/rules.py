"""The rules of Lemon, which Limonada extends.

A side is a player or a team, and seat N plays for side N modulo the number of sides. A held pile
stays in its place in `piles`. Moves name cards, never positions, so a late grab can only fail.
"""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from lemontable.core.errors import MoveRejection
from lemontable.core.memo import LastResult
from lemontable.core.notation import read_simple
from lemontable.core.rules import Card, Draw, Events, Over, Prompt, Race
from lemontable.core.tuples import put, without
from lemontable.games.lemon import view as seen
from lemontable.games.lemon.decks import SET_SIZE, Deck, Pile


class State(Struct, frozen=True):
    """`piles` and `unfinished` go by side, and `holding` by seat, with 0 for empty hands.

    The last four fields list seats, and only Limonada fills the last three.
    """

    middle: Pile
    piles: tuple[tuple[Pile, ...], ...]
    unfinished: tuple[tuple[int, ...], ...]
    holding: tuple[int, ...]
    winners: tuple[int, ...] = ()
    exposed: tuple[int, ...] = ()
    said_uno: tuple[int, ...] = ()
    frozen: tuple[int, ...] = ()


@lru_cache(maxsize=4096)
def _looks(unfinished: tuple[int, ...], in_hands: tuple[int, ...]) -> tuple[str, ...]:
    return tuple([f"look {pile}" for pile in unfinished if pile not in in_hands])


class RaceRules:
    """`piles` and `helped` are house rules: fewer piles a side, and seats that see their own."""

    def __init__(
        self,
        players: int,
        deck: Deck,
        *,
        teams: bool = False,
        piles: int = 0,
        helped: tuple[int, ...] = (),
    ) -> None:
        self.teams, self.helped = teams, helped
        self.seats = tuple(range(players))
        self.sides = 2 if teams else players
        # One set's worth of cards is always left for the middle.
        self.pile_count = (len(deck.sets) - 1) // self.sides
        if 0 < piles < self.pile_count:
            self.pile_count, deck = piles, deck.cut(piles * self.sides + 1)
        self.deck = deck
        self._public = LastResult(self._public_view)
        self.decks = {"cards": deck.cards}
        self._everyone = Race(self.seats)
        self._drops = {card: f"drop {card}" for card in deck.cards}
        self._takes = {card: f"take {card}" for card in deck.cards}

    def start(self) -> State:
        unfinished = (tuple(range(1, self.pile_count + 1)),) * self.sides
        return State((), (), unfinished, (0,) * len(self.seats))

    def prompt(self, state: State) -> Prompt:
        if not state.piles:
            return Draw("cards", self.deck.cards, len(self.deck.cards))
        if state.winners:
            return Over(self.standings(state).scores, state.winners)
        if state.frozen or (self.teams and 1 in map(len, state.unfinished)):
            return Race(tuple([seat for seat in self.seats if self.moves(state, seat)]))
        return self._everyone

    def deal(self, state: State, cards: tuple[Card, ...]) -> tuple[State, Events]:
        names = tuple(map(str, cards))
        first = len(names) - SET_SIZE * self.pile_count * self.sides
        fours = (names[top : top + SET_SIZE] for top in range(first, len(names), SET_SIZE))
        piles = tuple(tuple(next(fours) for _ in range(self.pile_count)) for _ in range(self.sides))
        middle = names[:first]
        shown = (seen.PilesShown(seat, piles[seat % self.sides]) for seat in self.helped)
        return replace(state, middle=middle, piles=piles), (seen.MiddleDealt(middle), *shown)

    def hand(self, state: State, seat: int) -> Pile:
        held = state.holding[seat]
        return state.piles[seat % self.sides][held - 1] if held else ()

    def moves(self, state: State, seat: int) -> tuple[str, ...]:
        side, held = seat % self.sides, state.holding[seat]
        unfinished = state.unfinished[side]
        if not unfinished:
            return ("call",)
        hand = state.piles[side][held - 1] if held else ()
        drops = map(self._drops.__getitem__, hand)
        if held and len(hand) < SET_SIZE:
            moves = (*drops, *map(self._takes.__getitem__, state.middle))
        else:
            looks = _looks(unfinished, state.holding[side :: self.sides])
            if not held:
                return looks
            moves = (*drops, "rest", *looks)
        return tuple(dict.fromkeys(moves)) if self.deck.has_twins else moves

    def apply(self, state: State, seat: int, move: str) -> tuple[State, Events]:
        verb, _, what = move.partition(" ")
        if verb == "drop":
            hand, middle = without(self.hand(state, seat), (what,)), (*state.middle, what)
            return self._swap(state, seat, hand, middle), (seen.CardDropped(seat, what),)
        events: Events
        if verb == "take":
            hand = (*self.hand(state, seat), what)
            state = self._swap(state, seat, hand, without(state.middle, (what,)))
            events = (seen.CardTaken(seat, what),)
        elif verb == "look":
            pile = int(what)
            state = replace(state, holding=put(state.holding, seat, pile))
            hand = self.hand(state, seat)
            events = (seen.PileLifted(seat, pile), seen.PileSeen(seat, pile, hand))
        elif verb == "rest":
            rested = seen.PileRested(seat, state.holding[seat])
            return replace(state, holding=put(state.holding, seat, 0)), (rested,)
        else:
            winners = self.seats[seat % self.sides :: self.sides]
            return replace(state, winners=winners), (seen.WinCalled(seat),)
        if self.deck.is_set(hand):
            state, finishing = self.finish_pile(state, seat)
            events += finishing
        return state, events

    def _swap(self, state: State, seat: int, hand: Pile, middle: Pile) -> State:
        side = seat % self.sides
        own_piles = put(state.piles[side], state.holding[seat] - 1, hand)
        return replace(state, middle=middle, piles=put(state.piles, side, own_piles))

    def finish_pile(self, state: State, seat: int) -> tuple[State, Events]:
        side, pile = seat % self.sides, state.holding[seat]
        # Sorted, since the order of arrival would tell on twins that were held in secret.
        finished = seen.PileFinished(seat, pile, tuple(sorted(self.hand(state, seat))))
        state = self._swap(state, seat, finished.cards, state.middle)
        unfinished = put(state.unfinished, side, without(state.unfinished[side], (pile,)))
        state = replace(state, unfinished=unfinished, holding=put(state.holding, seat, 0))
        return state, (finished,)

    def standings(self, state: State) -> Over:
        left = (state.unfinished[seat % self.sides] for seat in self.seats)
        return Over.highest_wins([self.pile_count - len(piles) for piles in left])

    def view(self, state: State, seat: int | None) -> seen.RaceView:
        public = self._public(state)
        if seat is None:
            return public
        face_down = self._face_down(state, seat % self.sides) if seat in self.helped else ()
        return replace(public, seat=seat, hand=self.hand(state, seat), face_down=face_down)

    def _face_down(self, state: State, side: int) -> tuple[Pile | None, ...]:
        down = set(state.unfinished[side]) - set(state.holding[side :: self.sides])
        return tuple([pile if n in down else None for n, pile in enumerate(state.piles[side], 1)])

    def _public_view(self, state: State) -> seen.RaceView:
        racers = [
            seen.Racer(
                racer % self.sides,
                state.holding[racer] or None,
                len(self.hand(state, racer)),
                racer in state.exposed,
                racer in state.said_uno,
                racer in state.frozen,
            )
            for racer in self.seats
        ]
        sides = [
            tuple([None if number in unfinished else pile for number, pile in enumerate(piles, 1)])
            for piles, unfinished in zip(state.piles, state.unfinished, strict=True)
        ]
        return seen.RaceView(None, state.middle, (), tuple(racers), tuple(sides))

    def read(self, words: Sequence[str]) -> str | None:
        if len(words) == 2 and words[0] in ("drop", "take"):
            card = self.deck.by_lower_case.get(words[1])
            return card and f"{words[0]} {card}"
        return read_simple(words, ["rest", "call"], ["look"])

    def why_not(self, state: State, seat: int, move: str) -> MoveRejection:
        verb, _, what = move.partition(" ")
        held, hand = state.holding[seat], self.hand(state, seat)
        unfinished = state.unfinished[seat % self.sides]
        if verb == "call":
            return MoveRejection("piles-left", count=len(unfinished))
        if verb != "look" and not held:
            return MoveRejection("no-pile-held")
        if verb == "drop":
            return MoveRejection("not-in-hand", card=what)
        if verb == "take":
            return (
                MoveRejection("hand-full")
                if what in state.middle
                else MoveRejection("card-gone", card=what)
            )
        if held and len(hand) < SET_SIZE:
            return MoveRejection("hand-short", count=SET_SIZE - len(hand))
        pile = int(what)
        if not 1 <= pile <= self.pile_count:
            return MoveRejection("no-such-pile", last=self.pile_count)
        if pile not in unfinished:
            return MoveRejection("pile-finished", pile=pile)
        return MoveRejection("already-holding" if pile == held else "partner-holding", pile=pile)
