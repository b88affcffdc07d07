"""The bots in an arena: a built-in level, `file.py:Name` or `package.module:Name`."""

import hashlib
import importlib
import inspect
import sys
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from msgspec import Struct

from lemontable._files import read_text
from lemontable.core.bot import Bot
from lemontable.core.errors import LemontableError, SetupError, quoted
from lemontable.core.game import Game

LARGEST_SOURCE = 16 * 1024 * 1024

type BotMaker = Callable[[Game, int], Bot]


class Entrant(Struct, frozen=True):
    """`label` is what the user typed. A file travels as `source`, so workers need no copy of it."""

    label: str
    name: str
    origin: str | None = None
    source: str | None = None


def find_entrant(label: str, game: Game) -> Entrant:
    """Runs none of the user's code."""
    if label in game.descriptor.bot_levels:
        return Entrant(label, label)
    origin, _, name = label.rpartition(":")
    if origin and name.isidentifier():
        if all(part.isidentifier() for part in origin.split(".")) and not origin.endswith(".py"):
            return Entrant(label, name, origin)
        try:
            source = read_text(origin, LARGEST_SOURCE, SetupError)
        except SetupError as error:
            raise SetupError(f"{origin}: {error}") from None
        return Entrant(label, name, str(Path(origin).expanduser().resolve()), source)
    raise SetupError(
        f"There is no bot {quoted(label)}. Choose {', '.join(game.descriptor.bot_levels)}, "
        "or name a file and a class of your own, like mybot.py:MyBot."
    )


def load(entrant: Entrant) -> BotMaker:
    if entrant.origin is None:
        return partial(_built_in, entrant.name)
    try:
        module = _import(entrant.origin, entrant.source)
    except (Exception, SystemExit) as error:
        problem = describe(error, entrant)
        raise LemontableError(f"{entrant.label} could not be loaded: {problem}") from None
    found = getattr(module, entrant.name, None)
    if not callable(found):
        bots = [n for n, v in vars(module).items() if inspect.isclass(v) and hasattr(v, "choose")]
        hint = f" It has {', '.join(bots)}." if bots else ""
        raise SetupError(f"{entrant.origin} has no class {entrant.name}.{hint}")
    if inspect.isclass(found) and not hasattr(found, "choose"):
        raise SetupError(f"{entrant.label} needs a method choose(self, observation).")
    return maker_of(found, entrant.label)


def describe(error: BaseException, entrant: Entrant) -> str:
    """An exception in one line, with the last place that it passed in the bot's own file."""
    frames = traceback.extract_tb(error.__traceback__)
    text = " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":.")
    file = getattr(sys.modules.get(entrant.origin or ""), "__file__", entrant.origin)
    own = [frame for frame in frames if frame.filename == file]
    return f"{text} ({Path(own[-1].filename).name}, line {own[-1].lineno})." if own else f"{text}."


def _import(origin: str, source: str | None) -> ModuleType:
    # As under `python file.py` and `python -m module`, the bot can import its neighbours.
    folder = str(Path.cwd() if source is None else Path(origin).parent)
    if folder not in sys.path:
        sys.path.append(folder)
    if source is None:
        return importlib.import_module(origin)
    # Named by content: two files may share a name, and a cluster outlives an edit.
    name = "_arena_bot_" + hashlib.sha256(ascii((origin, source)).encode()).hexdigest()[:16]
    if name not in sys.modules:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = origin
        try:
            exec(compile(source, origin, "exec"), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def maker_of(factory: Callable[..., Bot], label: str) -> BotMaker:
    """Hands the constructor whichever of `game` and `seed` it asks for."""
    by_position: list[str] = []
    by_name: list[str] = []
    for name, parameter in inspect.signature(factory).parameters.items():
        if name in ("game", "seed"):
            (by_position if parameter.kind is parameter.POSITIONAL_ONLY else by_name).append(name)
        elif parameter.default is parameter.empty and parameter.kind not in (
            parameter.VAR_POSITIONAL,
            parameter.VAR_KEYWORD,
        ):
            raise SetupError(
                f"{label} asks for {quoted(name)}, but a new bot is given only game and seed. "
                "Give it a default, or wrap a function of observation and mask in as_bot."
            )
    # No maker is a closure, so that an environment pickles.
    return partial(_make, factory, by_position, by_name)


def _make(
    factory: Callable[..., Bot], by_position: list[str], by_name: list[str], game: Game, seed: int
) -> Bot:
    given: dict[str, Any] = {"game": game, "seed": seed}
    return factory(*map(given.get, by_position), **{name: given[name] for name in by_name})


def _built_in(level: str, game: Game, seed: int) -> Bot:
    return game.new_bot(level, seed)
