"""One game in progress. `play` is the only gate, and a refused move changes nothing."""

import math
from collections.abc import Sequence
from typing import Any, Literal, Self, get_args

from msgspec import Struct
from msgspec.structs import replace

from lemontable.core.bot import Observation
from lemontable.core.dealer import Deal
from lemontable.core.errors import IllegalMove, MalformedMove, MoveRejection, SetupError, quoted
from lemontable.core.game import Game, SupportsPreview
from lemontable.core.notation import words_of
from lemontable.core.rules import Draw, Event, Events, Over, Secret, Turn

Proxy = Literal["bot", "timer"]


class Line(Struct, frozen=True, omit_defaults=True):
    """One line of a record: a seat's move, or a stop. `at` is seconds since the start.

    `hurried` if a teacher called time early. `name` is who had the seat, if they later lost it.
    """

    seat: int | None = None
    move: str | None = None
    stop: bool = False
    at: float | None = None
    by: Proxy | None = None
    hint: bool = False
    hurried: bool = False
    name: str | None = None


class Stopped(Event, frozen=True):
    """The match was ended early, on its standings."""


class Match:
    """`waiting` holds the seats that have a legal move now; `result` is None until the end."""

    def __init__(self, game: Game, deal: Deal, names: Sequence[str] | None = None) -> None:
        self.game = game
        self.names = _seat_names(names, game.players)
        self.waiting: tuple[int, ...] = ()
        self.result: Over | None = None
        self._rules = game.rules
        self.deal = deal
        self._lines: list[Line] = []
        self._events: list[Event] = []
        self._seen: dict[int | None, tuple[int, Events]] = {}
        self._moves: dict[int, tuple[str, ...]] = {}
        self._before_latest = 0
        self._settle(self._rules.start(), ())

    @property
    def history(self) -> tuple[Line, ...]:
        """The lines so far, sealed choices included."""
        return tuple(self._lines)

    def history_after(self, lines: int) -> list[Line]:
        return self._lines[lines:]

    @property
    def latest_events(self) -> Events:
        """All that the last line led to, with every seat's secrets."""
        return tuple(self._events[self._before_latest :])

    def moves(self, seat: int) -> tuple[str, ...]:
        """The seat's legal moves as canonical text; empty if it cannot move."""
        moves = self._moves.get(seat)
        if moves is None:
            if seat not in self.waiting:
                return ()
            moves = self._moves[seat] = self._rules.moves(self._state, seat)
        return moves

    def check(self, seat: int, move: str) -> str:
        """The canonical text of a legal move, without playing it. Raises IllegalMove."""
        if self.result is not None:
            raise self._refuse(MoveRejection("game-over"))
        if not hasattr(seat, "__index__") or not 0 <= seat < self.game.players:
            raise self._refuse(MoveRejection("no-such-seat", last=self.game.players - 1))
        seat = int(seat)
        if isinstance(move, str) and move in self.moves(seat):
            return move
        canonical = self._rules.read(words_of(move)) if isinstance(move, str) else None
        if canonical is None:
            raise self._refuse(MoveRejection("malformed", move=quoted(move)), MalformedMove)
        if canonical not in self.moves(seat):
            raise self._refuse(self._rules.why_not(self._state, seat, canonical))
        return canonical

    def play(
        self,
        seat: int,
        move: str,
        *,
        at: float | None = None,
        by: Proxy | None = None,
        hint: bool = False,
    ) -> None:
        """Make a move, or raise IllegalMove. The keywords are notes for the record."""
        if type(seat) is not int or type(move) is not str or move not in self._moves.get(seat, ()):
            # NumPy's integers and strings would not encode in a record.
            move, seat = str(self.check(seat, move)), int(seat)
        line = Line(seat, move)
        if at is not None or by is not None or hint:
            line = _with_notes(line, at, by, hint)
        state, events = self._rules.apply(self._state, seat, move)
        self._lines.append(line)
        self._before_latest = len(self._events)
        self._settle(state, events)

    def stop(self, *, at: float | None = None) -> None:
        """End the match on its standings so far. A finished match stays as it is."""
        if self.result is None:
            self._lines.append(_with_notes(Line(stop=True), at, None, False))
            self._before_latest = len(self._events)
            self._events.append(Stopped())
            self.result, self.waiting, self._moves = self.standings(), (), {}

    def follow(self, line: Line) -> None:
        if line.seat is None or line.move is None:
            self.stop(at=line.at)
        else:
            self.play(line.seat, line.move, at=line.at, by=line.by, hint=line.hint)
            if line.hurried or line.name is not None:
                self._lines[-1] = replace(self._lines[-1], hurried=line.hurried, name=line.name)

    def credit(self, names: Sequence[str], lines: Sequence[Line]) -> None:
        """Put the same moves down to other names, once seats have changed hands."""
        self.names, self._lines = _seat_names(names, self.game.players), list(lines)

    def rewound(self, lines: int) -> Match:
        """A new match, as this one was after so many lines."""
        earlier = Match(self.game, self.deal, self.names)
        for line in self._lines[:lines]:
            earlier.follow(line)
        return earlier

    def standings(self) -> Over:
        """The result if the match stopped now."""
        return self.result or self._rules.standings(self._state)

    def view(self, seat: int | None) -> Any:
        """What a seat can see now. None is a spectator."""
        return self._rules.view(self._state, self._viewer(seat))

    def events(self, seat: int | None) -> Events:
        """Everything that a seat, or a spectator, has learnt since the start."""
        read, seen = self._seen.get(seat) or self._seen.setdefault(self._viewer(seat), (0, ()))
        if read < len(self._events):
            fresh = self._events[read:]
            seen += tuple([e for e in fresh if not isinstance(e, Secret) or e.seat == seat])
            self._seen[seat] = len(self._events), seen
        return seen

    def observe(self, seat: int | None) -> Observation[Any]:
        """All that a bot in this seat may know."""
        view = self.view(seat)
        if seat is None:
            return Observation(None, view, self.events(None), ())
        return Observation(int(seat), view, self.events(seat), self.moves(seat))

    def preview(self, seat: int, move: str) -> object:
        """What a legal move could lead to, from the mover's view alone, if the game can say."""
        move, descriptor = self.check(seat, move), self.game.descriptor
        if not isinstance(descriptor, SupportsPreview):
            return None
        return descriptor.preview_move(self.game, self.view(seat), move)

    def copy(self) -> Self:
        """An independent match at the same position, with the same deal."""
        twin = object.__new__(type(self))
        twin.__dict__.update(
            self.__dict__,
            _lines=self._lines.copy(),
            _events=self._events.copy(),
            _seen=self._seen.copy(),
            _moves={},
        )
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        return {name: part for name, part in self.__dict__.items() if name != "_rules"}

    def __setstate__(self, parts: dict[str, Any]) -> None:
        self.__dict__.update(parts, _rules=parts["game"].rules)

    def __repr__(self) -> str:
        position = f"waiting for {self.waiting}" if self.result is None else repr(self.result)
        return f"<Match of {self.game.name} after {len(self._lines)} moves, {position}>"

    def _viewer(self, seat: int | None) -> int | None:
        if seat is not None and seat not in range(self.game.players):
            raise SetupError(f"Seats run from 0 to {self.game.players - 1}, not {quoted(seat)}.")
        return seat if seat is None else int(seat)

    def _settle(self, state: Any, events: Events) -> None:
        """Let the dealer move until a seat must, or the game ends."""
        rules = self._rules
        self._events += events
        # Exact types, since isinstance() is slow to say no to a Struct and this runs every move.
        prompt: Any = rules.prompt(state)
        while type(prompt) is Draw and self._may_draw(prompt):
            order = self.deal[prompt.deck]
            top = len(order) - len(prompt.left)
            state, events = rules.deal(state, order[top : top + prompt.count])
            self._events += events
            prompt = rules.prompt(state)
        self._state = state
        self._moves = {}
        if type(prompt) is Turn:
            self.waiting = (prompt.seat,)
        elif type(prompt) is Over:
            self.result, self.waiting = prompt, ()
        else:
            self.waiting = () if type(prompt) is Draw else prompt.seats

    def _may_draw(self, draw: Draw) -> bool:
        return True

    def _refuse(self, refusal: MoveRejection, kind: type[IllegalMove] = IllegalMove) -> IllegalMove:
        reason = self.game.descriptor.say(f"refused-{refusal.code}", refusal.details)
        return kind(refusal.code, reason, refusal.details)


def _with_notes(line: Line, at: float | None, by: Proxy | None, hint: bool) -> Line:
    """Checked before the move is made, since a bad note would spoil the whole record."""
    if by is not None and by not in get_args(Proxy):
        raise SetupError(f'by must be "bot", "timer" or None, not {quoted(by)}.')
    if at is not None and not (isinstance(at, int | float) and math.isfinite(at)):
        raise SetupError(f"at must be a number of seconds, not {quoted(at)}.")
    return replace(line, at=at if at is None else float(at), by=by, hint=bool(hint))


_DEFAULT_NAMES = tuple(f"Player {seat + 1}" for seat in range(32))


def _seat_names(names: Sequence[str] | None, players: int) -> tuple[str, ...]:
    if names is None:
        return _DEFAULT_NAMES[:players]
    listed = isinstance(names, Sequence) and not isinstance(names, str) and len(names) == players
    if not listed or not all(isinstance(name, str) for name in names):
        raise SetupError(f"names must list one text for each of the {players} players.")
    # Half of a surrogate pair, as in a badly decoded argument, could not be saved.
    return tuple(name.encode(errors="replace").decode() for name in names)
