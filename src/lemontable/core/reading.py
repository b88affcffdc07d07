"""Turn parsed files into Structs, with errors that say what would be right."""

import re
from functools import reduce
from operator import getitem
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from lemontable.core.errors import LemontableError

_PLAIN_TYPES = {
    "int": "a whole number",
    "float": "a decimal number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
    "null": "nothing",
}
_TYPE = "|".join(_PLAIN_TYPES)
_PLAIN_PHRASES = {
    "Object missing required field": "Add the missing field",
    "Object contains unknown field": "There is an unknown field",
    "Invalid enum value": "This cannot be",
    "text of length >= 1": "text that is not empty",
}


def plain_lines(text: str) -> str:
    """Convert line endings to LF, and remove the BOM of text that did not come through `decode`."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def convert[Shape](data: object, shape: type[Shape], error: type[LemontableError]) -> Shape:
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as problem:
        raise error(explain(problem, shape)) from None


class Mismatch(NamedTuple):
    """msgspec's complaint, the fields and indexes that lead to it, and the type wanted there."""

    what: str
    steps: tuple[str | int, ...]
    expected: Any

    @property
    def place(self) -> str:
        # People count the entries of a file from one.
        said = (f" #{step + 1}" if isinstance(step, int) else f", {step}" for step in self.steps)
        return "".join(said).lstrip(", ")

    def value_in(self, data: Any) -> Any:
        """None if the way is false, as it is when an unknown field's name looks like a path."""
        try:
            return reduce(getitem, self.steps, data)
        except LookupError, TypeError:
            return None


def locate(problem: msgspec.ValidationError, shape: object) -> Mismatch:
    """The way stops at a mapping, since msgspec does not say which of its keys is at fault."""
    what = str(problem)
    expected: Any = inspect.type_info(shape)
    steps: list[str | int] = []
    found = re.search(r" - at (?:`key` in )?`\$([\w.\[\]]*)`$", what)
    for name, index in re.findall(
        r"\.(\w+)|\[(\d+)", found[1].partition("[...]")[0] if found else ""
    ):
        around = _required(expected)
        fields = {field.encode_name: field.type for field in getattr(around, "fields", ())}
        expected = fields.get(name) if name else getattr(around, "item_type", None)
        steps.append(name or int(index))
    return Mismatch(what[: found.start()] if found else what, tuple(steps), _required(expected))


def explain(problem: msgspec.ValidationError, shape: object) -> str:
    mismatch = locate(problem, shape)
    place, expected = mismatch.place, mismatch.expected
    what = "".join(c if c.isprintable() else repr(c)[1:-1] for c in mismatch.what[:200])
    what = re.sub(rf"(?<!field )`((?:{_TYPE})(?: \| (?:{_TYPE}))*)`", _in_plain_words, what)
    for technical, plain in _PLAIN_PHRASES.items():
        what = what.replace(technical, plain)
    if isinstance(expected, inspect.LiteralType):
        what += f". Use one of: {', '.join(map(str, expected.values))}"
    elif isinstance(expected, inspect.StructType) and "unknown field" in what:
        what += f". The fields are: {', '.join(field.encode_name for field in expected.fields)}"
    return f"{place}: {what}." if place else f"{what}."


def _in_plain_words(types: re.Match[str]) -> str:
    return " or ".join(_PLAIN_TYPES[name] for name in types[1].split(" | "))


def _required(found: Any) -> Any:
    return found.types[0] if isinstance(found, inspect.UnionType) else found
