"""What `scripts/release` builds: one module an edition, each with a `build(context, dist)`."""

from collections.abc import Callable
from pathlib import Path

from scripts.editions import one_file, site, wheel, windows
from scripts.editions.build_context import BuildContext

# Each gives the path of what it made.
EDITIONS: dict[str, Callable[[BuildContext, Path], Path]] = {
    "file": one_file.build,
    "site": site.build,
    "wheel": wheel.build,
    "windows": windows.build,
}
