"""Encodes task files, task links and submission files. None contains the roster."""

import base64
import datetime
import json
import re
import zlib
from collections.abc import Callable
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from lemontable._files import decode
from lemontable.classroom.homework.assignments import Task
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError

FORMAT = 1
MAX_FILE_BYTES = 750 * 1024


class _FileHeader(Struct, frozen=True):
    lemontable: str
    format: int


class TaskFile(_FileHeader, frozen=True):
    class_name: str
    task: Task


class MoveStep(Struct, frozen=True, tag="move"):
    seat: int
    move: str
    at: Annotated[float, Meta(ge=0, le=1e9)] | None = None


class AnswerStep(Struct, frozen=True, tag="sum"):
    """An answer without its correctness, which the class computes during verification."""

    question: str
    given: int | None


class SubmissionFile(_FileHeader, frozen=True):
    """`day` comes from the clock of the computer on which the game was played."""

    task_id: str = field(name="mark")
    name: str
    day: datetime.date
    steps: tuple[MoveStep | AnswerStep, ...]


_FILE_TYPES = {TaskFile: "homework", SubmissionFile: "hand-in"}


def make_task_file(class_name: str, task: Task) -> TaskFile:
    return TaskFile(_FILE_TYPES[TaskFile], FORMAT, class_name, task)


def make_submission_file(
    task_id: str, name: str, day: datetime.date, steps: tuple[MoveStep | AnswerStep, ...]
) -> SubmissionFile:
    return SubmissionFile(_FILE_TYPES[SubmissionFile], FORMAT, task_id, name, day, steps)


def encode_file(file: TaskFile | SubmissionFile) -> str:
    """Return ASCII-only JSON, so that transcoding in transit cannot corrupt a name."""
    return json.dumps(msgspec.to_builtins(file), separators=(",", ":")) + "\n"


def decode_file[File: (TaskFile, SubmissionFile)](
    data: bytes, file_type: type[File], upgrade: Callable[[str], str] = str
) -> File:
    """`upgrade` converts the text of a file that an earlier release wrote."""
    if len(data) > MAX_FILE_BYTES:
        raise RequestError(ErrorCode.TOO_BIG, most=MAX_FILE_BYTES)
    text = decode(data).strip("\0\x1a \t\r\n")
    try:
        header = msgspec.json.decode(text, type=_FileHeader)
    except ValueError, RecursionError, msgspec.DecodeError:
        is_homework = re.match(r'{\s*"lemontable"\s*:\s*"(homework|hand-in)"', text)
        code = ErrorCode.HOMEWORK_DAMAGED if is_homework else ErrorCode.NOT_HOMEWORK
        raise RequestError(code) from None
    if header.lemontable != _FILE_TYPES[file_type]:
        codes = {"homework": ErrorCode.HOMEWORK_NOT_PLAYED, "hand-in": ErrorCode.HOMEWORK_IS_PLAYED}
        raise RequestError(codes.get(header.lemontable, ErrorCode.NOT_HOMEWORK))
    if header.format > FORMAT:
        raise RequestError(ErrorCode.HOMEWORK_NEWER)
    try:
        return msgspec.json.decode(upgrade(text), type=file_type)
    except ValueError, RecursionError, msgspec.DecodeError:
        raise RequestError(ErrorCode.HOMEWORK_DAMAGED) from None


def encode_link(file: TaskFile) -> str:
    """Return `file` compressed and encoded as the final segment of a URL."""
    compressed = zlib.compress(encode_file(file).encode(), 9)
    return base64.urlsafe_b64encode(compressed).decode().rstrip("=")


def decode_link(link: str) -> bytes:
    """Return the content of the task file in `link`."""
    decompressor = zlib.decompressobj()
    try:
        data = decompressor.decompress(base64.urlsafe_b64decode(link + "=="), MAX_FILE_BYTES)
    except ValueError, zlib.error:
        raise RequestError(ErrorCode.HOMEWORK_LINK_CUT) from None
    if not decompressor.eof:
        raise RequestError(ErrorCode.HOMEWORK_LINK_CUT)
    return data
