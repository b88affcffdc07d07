"""Text on its way to a terminal."""

import sys

import msgspec

from lemontable.core.errors import harmless as harmless

# The exit status after Ctrl-C.
INTERRUPTED = 130


def complain(message: str, label: str = "Error") -> None:
    print(f"{label}: {harmless(message)}", file=sys.stderr)


def print_json(value: object) -> None:
    """Write UTF-8, whatever the terminal's code page is."""
    sys.stdout.buffer.write(msgspec.json.format(msgspec.json.encode(value)) + b"\n")
