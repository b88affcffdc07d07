"""Skip the tests of OpenSpiel where the `dev` extra cannot install it."""

import platform
import sys

import pytest


def require_openspiel():
    """Skip the calling test or module. Anywhere else, a missing `pyspiel` is a failure."""
    is_intel_mac = (sys.platform, platform.machine()) == ("darwin", "x86_64")
    if sys.version_info >= (3, 15) or is_intel_mac:
        system = "an Intel Mac" if is_intel_mac else f"Python {platform.python_version()}"
        pytest.importorskip("pyspiel", reason=f"OpenSpiel has no wheel for {system}")
