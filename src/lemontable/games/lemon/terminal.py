"""Lemon and Limonada in the terminal. A card is shown by the name that a move gives it."""

from collections.abc import Iterable, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from lemontable.core.handicaps import names_seat
from lemontable.core.notation import verb_of
from lemontable.games.lemon import view as seen
from lemontable.games.lemon.decks import parts_of
from lemontable.games.terminal import TerminalDrawing

_WIDTH = 80
_NAME_WIDTH = 16
_OWN_TOPICS = {"lemon": ("call", "teams"), "limonada": ("uno", "call")}
_EXAMPLES = {
    "lemon": ("look 1", "drop KS", "take 7H", "rest", "call"),
    "limonada": ("look 1", "drop green-2", "take red-7", "rest", "call", "uno", "catch 1"),
}
_STYLES = {
    "red": "bold white on red",
    "yellow": "bold black on yellow",
    "green": "bold black on green",
    "blue": "bold white on blue",
    "none": "bold white on magenta",
    **dict.fromkeys("HD", "bold red on bright_white"),
    **dict.fromkeys("CS", "bold black on bright_white"),
}


def _cards(cards: Iterable[str]) -> Text:
    """Sorted by face, since a terminal has no places for cards to keep."""
    ordered = sorted(cards, key=parts_of)
    return Text(" ").join(Text(f"[{card}]", _STYLES[parts_of(card)[1]]) for card in ordered)


class Drawing(TerminalDrawing):
    def table(self, view: seen.RaceView) -> RenderableType:
        grid = Table.grid(padding=(0, 1))
        grid.add_column(no_wrap=True, overflow="ellipsis", max_width=_NAME_WIDTH)
        grid.add_column(max_width=_WIDTH - _NAME_WIDTH - 2)
        for seat, racer in enumerate(view.racers):
            name = Text(f"{seat} {self.names[seat]}", "bold" if seat == view.seat else "")
            grid.add_row(name, Text("  ").join(self._standing(view, seat, racer)))
        grid.add_row()
        grid.add_row(Text(self.say("race-middle")), _cards(view.middle))
        if view.seat is not None:
            holding = view.racers[view.seat].holding
            hand = _cards(view.hand) if holding else Text("-")
            grid.add_row(Text(self.say("race-hand")), hand)
        for pile, cards in enumerate(view.face_down, 1):
            if cards:
                grid.add_row(Text(self.say("race-pile", pile=pile)), _cards(cards))
        return grid

    def _standing(self, view: seen.RaceView, seat: int, racer: seen.Racer) -> Iterable[Text]:
        """The piles: `3` lies face down, `>3<` is in the hand, and `[K]` is four kings."""
        if self.game.options.get("teams"):
            yield Text(self.say("team", team=racer.side + 1))
        for rule in ("helped", "slowed"):
            if names_seat(self.game.options[rule], seat):
                yield Text(self.say(f"race-{rule}"), "italic")
        piles = []
        for number, cards in enumerate(view.sides[racer.side], 1):
            if cards:
                piles.append(Text(f"[{parts_of(cards[0])[0]}]", "bold green"))
            elif number == racer.holding:
                piles.append(Text(f">{number}<", "bold reverse"))
            else:
                piles.append(Text(str(number), "dim"))
        yield Text(" ").join(piles)
        if racer.frozen:
            yield Text(self.say("race-frozen"), "bold cyan")
        elif racer.said_uno:
            yield Text(self.say("race-uno"), "bold magenta")
        elif racer.exposed and view.seat is not None:
            yield Text("-> uno" if seat == view.seat else f"-> catch {seat}", "bold red")

    def _card_name(self, card: str) -> str:
        face, suit = parts_of(card)
        if suit == "none":
            return self.say(f"card-{face}")
        return self.say("card-suited" if len(suit) == 1 else "card-coloured", face=face, suit=suit)

    def event(self, event: seen.RaceEvent) -> RenderableType | None:
        match event:
            case seen.MiddleDealt(cards):
                return Text(self.say("event-middle-dealt", count=len(cards)))
            case seen.Thawed(seats, deadlock):
                names = ", ".join(self.names[seat] for seat in seats)
                return Text(self.say("event-deadlock" if deadlock else "event-thawed", names=names))
            case seen.PileLifted() | seen.PileSeen() | seen.PileRested() | seen.PilesShown():
                return None
        details: dict[str, int | str] = {"name": self.names[event.seat]}
        style = "bold"
        match event:
            case seen.CardDropped() | seen.CardTaken():
                details["card"], style = self._card_name(event.card), ""
            case seen.PileFinished():
                details["pile"] = event.pile
            case seen.Caught():
                details["by"] = self.names[event.by]
            case seen.WinCalled():
                details["call"] = self.say(f"{self.game.name}-call")
        return Text(self.say(f"event-{event.__struct_config__.tag}", **details), style)

    def score(self, score: int) -> str:
        return self.say("race-score", count=score)

    def rules(self) -> Sequence[tuple[str, str]]:
        return [
            (self.say(f"rules-{topic}"), self.say(f"rules-{topic}-text", game=self.game.name))
            for topic in ("goal", "look", "swap", *_OWN_TOPICS[self.game.name])
        ]

    def move_help(self) -> Sequence[tuple[str, str]]:
        moves = _EXAMPLES[self.game.name]
        return [(move, self.say(f"move-{verb_of(move)}")) for move in moves]
