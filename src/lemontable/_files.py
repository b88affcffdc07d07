"""Reading and writing the files that people bring: class lists, packs and records."""

import os
from pathlib import Path

from lemontable.core.errors import LemontableError

FilePath = str | os.PathLike[str]

MAX_RECORD_BYTES = 64 * 1024 * 1024

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def decode(data: bytes, code_page: str | None = None) -> str:
    """Decode a user's file as Unicode or `code_page` (default: Windows-1252), removing any BOM.

    Choosing among several code pages is unreliable on short files, so there is only one.
    """
    # Imported late: a simulation reads no files.
    from chardet import detect

    encodings = (*_UNICODE, code_page or "cp1252")
    found = detect(
        data, max_bytes=len(data) + 1, include_encodings=encodings, no_match_encoding="utf-8"
    )
    return data.decode(found["encoding"] or "utf-8", "replace")


def read_text(path: FilePath, largest: int, error: type[LemontableError]) -> str:
    data = bytearray()
    try:
        with Path(path).expanduser().open("rb") as file:
            # In pieces, since one read would set aside the whole limit for the smallest file.
            while len(data) <= largest and (piece := file.read(1 << 16)):
                data += piece
    except (OSError, ValueError) as problem:
        raise error(f"Cannot read the file: {getattr(problem, 'strerror', problem)}.") from None
    if len(data) > largest:
        raise error(f"The file is larger than the limit of {largest // 1024} KB.")
    return decode(bytes(data))


def write_text(path: FilePath, text: str) -> None:
    """Replace a file all at once, so that a failed save never damages the last good one."""
    target = Path(path).expanduser()
    if target.exists() and not target.is_file():
        target.write_bytes(text.encode())
        return
    target = target.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(text.encode())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)
