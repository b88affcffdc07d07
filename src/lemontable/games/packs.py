"""A pack file's TOML as data, for whichever game it names, and a pack as TOML."""

import json
import re
from functools import partial
from typing import Any

import msgspec
import tomli

from lemontable import _catalog
from lemontable._files import FilePath, read_text
from lemontable.core.errors import PackError, quoted
from lemontable.core.pack import Flaw, Pack
from lemontable.core.reading import plain_lines

MAX_PACK_BYTES = 256 * 1024
# No pack needs more than three. A parser's work grows with the square of this.
MAX_KEY_PARTS = 16

_TEXT = (
    r"""(?s:"{3}(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|'{3}.*?(?:'{3,5}|\Z))"""
    r"""|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?|#.*"""
)
# What copying from a web page leaves outside quoted text: a code fence, and no-break spaces.
_PASTED = re.compile(rf"(?P<text>{_TEXT})|^```\w*$|\u00a0", re.MULTILINE)
_DOTTED = re.compile(rf"(?:\.[\w \t-]*+){{{MAX_KEY_PARTS}}}")

say = partial(_catalog.say, _catalog.SHARED)


def parse_pack(text: str) -> dict[str, Any]:
    try:
        return _parsed(plain_lines(text))
    except Flaw as flaw:
        raise flaw.worded(say) from None


def read_pack_file(path: FilePath) -> dict[str, Any]:
    return parse_pack(read_text(path, MAX_PACK_BYTES, PackError))


def _parsed(text: str) -> dict[str, Any]:
    if not text.strip():
        raise Flaw("pack-empty")
    text = _PASTED.sub(lambda found: found["text"] or " ", text)
    if _DOTTED.search(re.sub(_TEXT, "", text)):
        raise Flaw("pack-too-deep", most=MAX_KEY_PARTS)
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        line = text.split("\n")[error.lineno - 1].strip()
        raise Flaw(_cause(error.msg, line), line=str(error.lineno), text=quoted(line, 60)) from None
    except RecursionError:
        raise Flaw("pack-too-deep", most=MAX_KEY_PARTS) from None
    except ValueError:
        raise Flaw("pack-long-number") from None


def _cause(complaint: str, line: str) -> str:
    if re.search(r"= ?[\u201c\u201d\u2018]", line):
        return "pack-curly-quotes"
    if re.match("Cannot|Duplicate", complaint):
        return "pack-given-twice"
    if re.match("Unclosed|Unterminated|Illegal character", complaint):
        return "pack-unclosed"
    return "pack-bad-value" if complaint == "Invalid value" else "pack-not-toml"


def pack_as_text(pack: Pack) -> str:
    """Laid out as the built-in files are, so that it can go on being edited by hand."""
    fields = msgspec.to_builtins(pack)
    decks = {name: cards for name, cards in fields.items() if isinstance(cards, tuple)}
    top = _lines({name: value for name, value in fields.items() if name not in decks})
    cards = [f"[[{name}]]\n{_lines(card)}" for name, deck in decks.items() for card in deck]
    return "\n".join([top, *cards])


def _lines(fields: dict[str, Any]) -> str:
    return "".join(f"{name} = {_written(value)}\n" for name, value in fields.items())


def _written(value: Any) -> str:
    match value:
        case dict():
            keys = (key if re.fullmatch(r"[\w-]+", key, re.A) else _written(key) for key in value)
            pairs = map("{} = {}".format, keys, map(_written, value.values()))
            return f"{{ {', '.join(pairs)} }}"
        case (dict(), *_):
            return "[\n" + "".join(f"  {_written(item)},\n" for item in value) + "]"
    # JSON's numbers, texts and lists of them are TOML's too, but for one control character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
