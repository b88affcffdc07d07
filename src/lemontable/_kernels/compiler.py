"""Numba, with bounds checks on, the GIL released, and a cache that notices every edit.

Numba keys its cache on the one file that defines a function, but compiles in the functions and
constants of other files. So each cache is kept under a digest of all that it could draw on.
"""

import hashlib
import pickletools
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, Self, cast

import numba
import numpy as np
import platformdirs
from numba.extending import register_jitable

_SHARED = Path(__file__).parent
_GAMES = _SHARED.parent / "games"
_OPTIONS: dict[str, Any] = {"boundscheck": True, "error_model": "numpy"}
_choosing_a_folder = threading.Lock()


@dataclass(frozen=True)
class Constant:
    """Numbers and arrays to compile in. Those with the same contents share the compiled code."""

    value: tuple[Any, ...] = field(compare=False)
    digest: str

    @classmethod
    def of(cls, value: tuple[Any, ...]) -> Self:
        contents = repr([np.asarray(part).tolist() for part in value])
        return cls(value, hashlib.sha256(contents.encode()).hexdigest()[:16])


def inner[Function: Callable[..., Any]](function: Function) -> Function:
    """For a function that compiled code calls. It cannot make arrays: pass it scratch space.

    That spares it counting references, which would cost more than most moves do.
    """
    return register_jitable(_nrt=False, forceinline=True, **_OPTIONS)(function)


def compiled[Function: Callable[..., Any]](function: Function) -> Function:
    """For a function that Python calls. It compiles on its first call ever, and may make arrays."""
    return _cached(function, _sources_of(function.__code__.co_filename))


@cache
def compiled_for(
    game: ModuleType, template: Callable[..., None], constant: Constant | None = None
) -> Callable[..., None]:
    """A copy of `template`, in which the globals `game` and `constant` stand for these.

    Numba could not cache a closure over the kernel's functions. Like `inner`, it makes no arrays.
    """
    value, tag = (constant.value, constant.digest) if constant else (None, "")
    scope = {**template.__globals__, "game": game, "constant": value}
    function = FunctionType(template.__code__, scope)
    function.__qualname__ = f"{template.__name__}_{game.__name__.replace('.', '_')}{tag}"
    sources = _sources_of(template.__code__.co_filename) + _sources_of(str(game.__file__))
    return _cached(function, sources, _nrt=False)


def _cached[Function: Callable[..., Any]](
    function: Function, sources: tuple[Path, ...], **options: Any
) -> Function:
    jit = numba.njit(nogil=True, **_OPTIONS, **options)
    dispatcher: Any = jit(function)
    config: Any = numba.config
    with _choosing_a_folder:
        chosen = config.CACHE_DIR
        home = Path(chosen or platformdirs.user_cache_path("lemontable") / "kernels")
        folder = home / _digest(sources)
        config.CACHE_DIR = str(folder)
        # With nowhere to write, compile in every process rather than fail.
        with suppress(OSError, RuntimeError, AttributeError):
            _discard_damaged(folder)
            dispatcher.enable_caching()
            if not Path(dispatcher.stats.cache_path).is_relative_to(folder):
                dispatcher = jit(function)
        config.CACHE_DIR = chosen
    return cast(Function, dispatcher)


@cache
def _discard_damaged(folder: Path) -> None:
    """A power cut can leave a file empty or cut short. Numba fails on that, but not on no file."""
    for file in folder.glob("*/*.nb[ic]"):
        if not _is_whole(file):
            file.unlink(missing_ok=True)


def _is_whole(file: Path) -> bool:
    """Whether it is one or more whole pickles."""
    with file.open("rb") as stream:
        try:
            while list(pickletools.genops(stream)) and stream.peek(1):
                pass
        except ValueError:
            return False
    return True


@cache
def _sources_of(file: str) -> tuple[Path, ...]:
    """This folder, and the whole of a game's folder or else the one file."""
    game = next((folder for folder in Path(file).parents if folder.parent == _GAMES), None)
    own = sorted(game.rglob("*.py")) if game else [Path(file)]
    return (*sorted(_SHARED.glob("*.py")), *own)


@cache
def _digest(sources: tuple[Path, ...]) -> str:
    return hashlib.sha256(b"\0".join(file.read_bytes() for file in sources)).hexdigest()[:16]
