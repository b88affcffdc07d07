"""Where editions are put together, and what they share while that goes on."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self, cast

from filelock import FileLock

ROOT = Path(__file__).parents[2]
CACHE_DIRECTORY = ROOT / "build/editions"


class BuildContext:
    def __enter__(self) -> Self:
        self._temporary_directory = tempfile.TemporaryDirectory()
        self._results: dict[object, Any] = {}
        return self

    def __exit__(self, *_: object) -> None:
        self._temporary_directory.cleanup()

    def create_directory(self) -> Path:
        """An empty one, which goes when the release is done."""
        return Path(tempfile.mkdtemp(dir=self._temporary_directory.name))

    def run_once[Result](self, build: Callable[[BuildContext], Result]) -> Result:
        """What several editions need is made for the first that asks."""
        if build not in self._results:
            self._results[build] = build(self)
        return cast(Result, self._results[build])

    def get_cached_directory(self, name: str, inputs: bytes, fill: Callable[[Path], None]) -> Path:
        """A folder that is slow to fill, and so is kept until its inputs change."""
        create_directory = CACHE_DIRECTORY / f"{name}-{hash_bytes(inputs)}"
        CACHE_DIRECTORY.mkdir(parents=True, exist_ok=True)
        with FileLock(CACHE_DIRECTORY / f"{name}.lock"):
            if not create_directory.is_dir():
                for stale in CACHE_DIRECTORY.glob(f"{name}-*"):
                    shutil.rmtree(stale)
                partial_directory = Path(tempfile.mkdtemp(prefix=f"{name}-", dir=CACHE_DIRECTORY))
                fill(partial_directory)
                partial_directory.rename(create_directory)
        return create_directory


def hash_bytes(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
