"""One person's game in the terminal: show, read a line, act on it."""

import asyncio
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from rich.console import Group, RenderableType
from rich.text import Text

from lemontable.cli.terminal.keyboard import Keyboard, PipedKeyboard, TerminalKeyboard
from lemontable.cli.terminal.local_table import SEAT, LocalTable
from lemontable.core.errors import IllegalMove, RequestError
from lemontable.games.screen import Screen

COMMANDS = ("help", "moves", "rules", "stop", "quit")
NEWS_LINES = 3


class GameLoop:
    """In a race at a terminal the table is redrawn in place. Otherwise everything scrolls."""

    def __init__(self, table: LocalTable, screen: Screen, save: Callable[[], None]) -> None:
        self._table, self._screen, self._save = table, screen, save
        self._match = table.match
        self._at_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        self._in_place = self._at_terminal and self._match.game.descriptor.real_time
        self._news: deque[RenderableType] = deque([Text()] * NEWS_LINES, NEWS_LINES)
        self._answer = Text()
        self._told = 0

    async def run(self) -> None:
        """Until the game ends or its player leaves."""
        self._screen.show(Text(self._screen.say("terminal-welcome"), "dim"))
        keyboard: Keyboard = (
            TerminalKeyboard(self._completions, erase=self._in_place)
            if self._at_terminal
            else PipedKeyboard()
        )
        drawn_at = -1
        while True:
            self._advance()
            if self._match.result is not None:
                break
            if not self._in_place and drawn_at != self._told:
                drawn_at = self._told
                self._screen.show(self._position())
            line = await self._read_while_bots_play(keyboard)
            if line is not None and not self._obey(line.strip()):
                return
        self._screen.show(Group(self._position(), self._screen.result(self._match.result)))

    async def _read_while_bots_play(self, keyboard: Keyboard) -> str | None:
        reading = asyncio.ensure_future(keyboard.read(self._prompt))
        try:
            while not reading.done():
                pause = self._advance()
                if self._match.result is not None:
                    return None
                keyboard.redraw()
                await asyncio.wait([reading], timeout=pause)
            return reading.result()
        except EOFError:
            return "quit"
        finally:
            reading.cancel()
            await asyncio.gather(reading, return_exceptions=True)

    def _advance(self) -> float | None:
        pause = self._table.run_bots()
        events = self._match.events(SEAT)
        if len(events) > self._told:
            for line in self._screen.events(events[self._told :]):
                (self._news.append if self._in_place else self._screen.show)(line)
            self._told = len(events)
            # On Windows, a virus scanner or a syncing folder holds a new file for a moment.
            # The save on leaving is the one that complains.
            with suppress(OSError):
                self._save()
        return pause

    def _obey(self, line: str) -> bool:
        """False to leave."""
        screen, self._answer = self._screen, Text()
        try:
            match line.lower():
                case "quit" | "exit":
                    return False
                case "help" | "?":
                    screen.show(screen.move_help(*COMMANDS))
                case "moves":
                    screen.show(Text(", ".join(self._match.moves(SEAT))))
                case "rules":
                    screen.show(screen.rules())
                case "stop":
                    self._table.stop()
                case "":
                    pass
                case _:
                    self._table.move(line)
        except (IllegalMove, RequestError) as refusal:
            self._answer = Text(screen.say(f"refused-{refusal.code}", **refusal.details), "red")
            if not self._in_place:
                screen.show(self._answer)
        return True

    def _position(self) -> RenderableType:
        return self._screen.drawing.table(self._match.view(SEAT))

    def _prompt(self) -> str:
        if not self._in_place:
            return "> "
        return self._screen.as_ansi(Group(*self._news, self._position(), self._answer)) + "> "

    def _completions(self) -> tuple[str, ...]:
        return (*self._match.moves(SEAT), *COMMANDS)
