"""What the terminal needs from a game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from lemontable.core.game import Game

# Descriptors import this module, and the browser editions do not include rich.
if TYPE_CHECKING:
    from rich.console import RenderableType


class TerminalDrawing(ABC):
    """Names and card text are users' own: put them in `rich.text.Text`, never in markup.

    The caller strips control characters from whatever is drawn.
    """

    def __init__(self, game: Game, names: Sequence[str], language: str) -> None:
        self.game, self.names, self.language = game, names, language

    def say(self, message: str, /, **details: int | str) -> str:
        return self.game.descriptor.say(message, details, self.language)

    @abstractmethod
    def table(self, view: Any) -> RenderableType:
        """The position in coloured cards, at most 80 columns wide and clear without colour."""

    @abstractmethod
    def event(self, event: Any) -> RenderableType | None:
        """What happened, or None for an event too small to tell."""

    @abstractmethod
    def score(self, score: int) -> str: ...

    @abstractmethod
    def rules(self) -> Sequence[tuple[str, str]]:
        """How to play, as headings and their paragraphs."""

    @abstractmethod
    def move_help(self) -> Sequence[tuple[str, str]]:
        """An example of each kind of move, and what it does."""


@runtime_checkable
class SupportsDrawing(Protocol):
    def create_drawing(self, game: Game, names: Sequence[str], language: str) -> TerminalDrawing:
        """`names` is indexed by seat."""
