"""Private. The games in the files that people have: records, folders of them, and class files."""

import os
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path

from lemontable import _catalog
from lemontable._api import load_record
from lemontable._files import FilePath
from lemontable.application.migrations.logs import decode_class_log, decode_table_log
from lemontable.application.services.class_file import MAX_FILE_BYTES, ClassFile, decode_class_file
from lemontable.classroom.state import ClassState
from lemontable.core.errors import RecordError, RecordWarning, RequestError, quoted
from lemontable.core.limits import Limits
from lemontable.core.match import Match
from lemontable.games import read_match
from lemontable.table.seat_history import extract_record
from lemontable.table.state import TableState


def matches_in(paths: FilePath | Iterable[FilePath]) -> Iterator[tuple[Path, Match]]:
    """One at a time, each with its file."""
    for given in paths if isinstance(paths, Iterable) and not isinstance(paths, str) else [paths]:
        if not isinstance(given, str | os.PathLike):
            raise RecordError(f"Give the paths of records or folders, not {quoted(given)}.")
        path = Path(given).expanduser()
        if path.is_dir():
            # A Mac leaves a hidden twin of each file on a memory stick. Class files are left, since
            # a folder often has several saves of one class.
            for file in sorted(path.rglob("[!.]*.jsonl")):
                yield file, load_record(file)
        elif path.suffix.lower() == ".lemonclass":
            for match in _matches_of_class(path):
                yield path, match
        else:
            yield path, load_record(path)


def _matches_of_class(path: Path) -> Iterator[Match]:
    """Its lessons' finished games, and then the homework that was handed in."""
    file = _class_in(path)
    state = ClassState(decode_class_log(file.log))
    tables = [file.tables[n] for game in state.games for n in game if n in file.tables]
    for table in tables:
        try:
            entries = decode_table_log(table.log)
            numbers = range(1, TableState(entries).finished_game_count + 1)
            matches = [read_match(extract_record(entries, number)).match for number in numbers]
        except Exception:
            # As in the class itself, a damaged table costs only its own games.
            warnings.warn(f"{path}: a damaged table is left out.", RecordWarning, stacklevel=4)
        else:
            yield from matches
    for homework in state.homework.by_id.values():
        for hand_in in homework.submissions.values():
            try:
                yield read_match(hand_in.record).match
            except RecordError as error:
                raise RecordError(f"{path}: a homework is damaged: {error}") from None


def _class_in(path: Path) -> ClassFile:
    try:
        with path.open("rb") as file:
            return decode_class_file(file.read(MAX_FILE_BYTES + 1), Limits())
    except OSError as error:
        raise RecordError(f"{path}: Cannot read the file: {error.strerror}.") from None
    except RequestError as refusal:
        reason = _catalog.say(_catalog.SHARED, f"refused-{refusal.code}", refusal.details)
        raise RecordError(f"{path}: {reason}") from None
