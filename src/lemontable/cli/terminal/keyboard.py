"""Typed lines: with completion at a terminal, and plainly from a pipe."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Protocol

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.completion import WordCompleter


class Keyboard(Protocol):
    async def read(self, prompt: Callable[[], str]) -> str:
        """The next line. Raises EOFError at the end of input and on Ctrl-C."""

    def redraw(self) -> None:
        """The prompt has changed."""


class TerminalKeyboard:
    def __init__(self, completions: Callable[[], Sequence[str]], *, erase: bool) -> None:
        completer = WordCompleter(lambda: list(completions()), ignore_case=True, sentence=True)
        self._session: PromptSession[str] = PromptSession(
            completer=completer, erase_when_done=erase, reserve_space_for_menu=4
        )

    async def read(self, prompt: Callable[[], str]) -> str:
        try:
            return await self._session.prompt_async(lambda: ANSI(prompt()))
        except KeyboardInterrupt:
            raise EOFError from None

    def redraw(self) -> None:
        self._session.app.invalidate()


class PipedKeyboard:
    """Read on a thread, so that bots keep racing while the pipe is silent."""

    def __init__(self) -> None:
        self._lines: asyncio.Queue[str | None] = asyncio.Queue()
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._listen, args=[loop], daemon=True).start()

    async def read(self, prompt: Callable[[], str]) -> str:
        print(prompt(), end="", flush=True)
        line = await self._lines.get()
        if line is None:
            print()
            raise EOFError
        print("".join(filter(str.isprintable, line)))
        return line

    def redraw(self) -> None:
        pass

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        # Its own unbuffered file: Python aborts at exit if a thread holds sys.stdin's lock.
        with suppress(RuntimeError):
            with suppress(OSError), os.fdopen(os.dup(sys.stdin.fileno()), "rb", 0) as pipe:
                for raw in pipe:
                    line = raw.decode("utf-8-sig", "replace")
                    loop.call_soon_threadsafe(self._lines.put_nowait, line)
            loop.call_soon_threadsafe(self._lines.put_nowait, None)
