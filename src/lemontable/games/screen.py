"""Drawing a game in cards made of text: on standard output, as a string, or for a notebook."""

import io
from collections.abc import Iterable, Sequence
from typing import Any

from rich.console import Console, Group, RenderableType
from rich.segment import Segment, Segments
from rich.table import Table
from rich.terminal_theme import TerminalTheme
from rich.text import Text

from lemontable.core.errors import harmless
from lemontable.core.game import Game
from lemontable.core.match import Stopped
from lemontable.core.rules import Over
from lemontable.games.terminal import SupportsDrawing

WIDEST = 100
# Cards are coloured for a dark terminal, so the block brings its own background.
# A card's colour is its name, so these are true to it, and read both as ink and under it.
_THEME = TerminalTheme(
    background=(12, 12, 12),
    foreground=(255, 255, 255),
    normal=[
        *((12, 12, 12), (228, 44, 44), (70, 200, 90), (250, 215, 60)),
        *((45, 115, 235), (190, 60, 210), (70, 205, 220), (255, 255, 255)),
    ],
)
_HTML = (
    '<pre style="color:{foreground};background:{background};padding:1em;border-radius:.5em;'
    'line-height:1.2;white-space:pre;overflow-x:auto;font-family:Menlo,Consolas,monospace">'
    "{code}</pre>"
)


class Screen:
    def __init__(self, game: Game, names: Sequence[str], language: str) -> None:
        self.names = [harmless(name) for name in names]
        if not isinstance(game.descriptor, SupportsDrawing):
            game.descriptor.raise_unsupported("terminal drawing")
        self.drawing = game.descriptor.create_drawing(game, self.names, language)
        self.say = self.drawing.say
        self._console = Console(markup=False, highlight=False, emoji=False)
        self._console.width = min(self._console.width, WIDEST)

    def show(self, renderable: RenderableType) -> None:
        self._console.print(_safe(renderable, self._console))

    def as_ansi(self, renderable: RenderableType) -> str:
        with self._console.capture() as captured:
            self.show(renderable)
        return captured.get()

    def as_text(self, renderable: RenderableType) -> str:
        return self._recorded(renderable).export_text()

    def as_html(self, renderable: RenderableType) -> str:
        recorded = self._recorded(renderable)
        return recorded.export_html(theme=_THEME, code_format=_HTML, inline_styles=True)

    def position(self, view: Any, result: Over | None = None) -> RenderableType:
        table = self.drawing.table(view)
        return table if result is None else Group(table, self.result(result))

    def events(self, events: Iterable[Any]) -> list[RenderableType]:
        told = (
            Text(self.say("result-stopped")) if isinstance(e, Stopped) else self.drawing.event(e)
            for e in events
        )
        return [line for line in told if line is not None]

    def result(self, result: Over) -> RenderableType:
        winners = [self.names[seat] for seat in result.winners]
        headline = self.say("result-winners", names=", ".join(winners), count=len(winners))
        scores = Table.grid(padding=(0, 2))
        for seat, score in sorted(enumerate(result.scores), key=lambda pair: -pair[1]):
            scores.add_row(Text(self.names[seat]), Text(self.drawing.score(score), justify="right"))
        solo = len(self.names) == 1
        return Group(Text(self.say("result-solo") if solo else headline, "bold yellow"), scores)

    def rules(self) -> RenderableType:
        parts = [
            line
            for heading, paragraph in self.drawing.rules()
            for line in (Text(heading, "bold yellow"), Text(paragraph + "\n"))
        ]
        return Group(*parts, Text(self.say("terminal-moves"), "bold yellow"), self.move_help())

    def move_help(self, *commands: str) -> RenderableType:
        grid = Table.grid(padding=(0, 2))
        extra = [(command, self.say(f"terminal-help-{command}")) for command in commands]
        for example, meaning in (*self.drawing.move_help(), *extra):
            grid.add_row(Text(example, "cyan"), Text(meaning))
        return grid

    def _recorded(self, renderable: RenderableType) -> Console:
        """The same whatever terminal or notebook the program runs in."""
        console = Console(
            file=io.StringIO(), width=80, record=True, force_jupyter=False, legacy_windows=False
        )
        console.print(_safe(renderable, console))
        return console


def _safe(renderable: RenderableType, console: Console) -> Segments:
    """Card text comes from users' packs, so control characters are dropped on the way out."""
    return Segments(
        Segment("\n".join(map(harmless, piece.text.split("\n"))), piece.style)
        for piece in console.render(renderable)
    )
