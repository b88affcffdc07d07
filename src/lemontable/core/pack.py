"""What all card packs share: a format version, a game, and text in one language or several."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Annotated, Any, Self, get_args, get_origin

import msgspec
from msgspec import Meta, Struct, inspect

from lemontable.core.errors import Details, PackError, quoted
from lemontable.core.reading import Mismatch, locate

PACK_FORMAT = 1

LONGEST_TEXT, MOST_LANGUAGES = 300, 30
# Of one list's entries. No deck is as long.
_MOST_TRIED = 50

_Words = Annotated[str, Meta(min_length=1, max_length=LONGEST_TEXT)]
Text = _Words | Annotated[dict[str, _Words], Meta(min_length=1, max_length=MOST_LANGUAGES)]
# The fields and indexes that lead to a value.
type Steps = tuple[str | int, ...]


class Flaw(Exception):
    """What is wrong with a pack, not yet in words. `cause` is a message in the catalogs."""

    def __init__(self, cause: str, place: str = "", **details: int | str) -> None:
        super().__init__(cause, place)
        self.cause, self.place, self.details = cause, place, details
        self.fields: tuple[Steps, ...] = ()

    def beside(self, *fields: Steps) -> Self:
        """Where an editor shows it."""
        self.fields = fields
        return self

    def worded(self, say: Callable[[str, Details], str]) -> PackError:
        words = say(self.cause, self.details)
        error = PackError(f"{self.place}: {words}" if self.place else words)
        error.details = {**self.details, "cause": self.cause, "place": self.place}
        return error


class PackPart(Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt field must be an error, or the card would quietly play differently."""


class Pack(PackPart, frozen=True):
    format: int
    game: str
    name: Text

    def flaws(self) -> Iterator[Flaw]:
        """Whatever is wrong that the field types cannot rule out."""
        yield from ()

    def caution(self) -> Flaw | None:
        """What its author should know about a pack that can be played."""
        return None


def read_pack[SomePack: Pack](
    data: Mapping[str, object], shape: type[SomePack], game: str
) -> SomePack:
    version = data.get("format")
    if type(version) is int and version > PACK_FORMAT:
        raise Flaw("pack-newer", "format", format=quoted(version))
    if version != PACK_FORMAT:
        cause = "pack-quoted-number" if isinstance(version, str) else "pack-no-format"
        raise Flaw(cause, "format", format=PACK_FORMAT)
    if data.get("game") != game:
        raise Flaw("pack-other-game", "game", game=game)
    try:
        pack = msgspec.convert(data, shape)
    except msgspec.ValidationError as problem:
        raise _flaw_of(locate(problem, shape), data) from None
    for flaw in pack.flaws():
        raise flaw
    return pack


def flaws_in(data: Mapping[str, object], shape: type[Pack], game: str) -> Iterator[Flaw]:
    """Every reason that `read_pack` has to refuse it. It compares cards once each is whole."""
    try:
        read_pack(data, shape, game)
    except Flaw as first:
        misfits = list(_misfits(data, shape, ()))
        yield from misfits or list(msgspec.convert(data, shape).flaws()) or [first]


def _misfits(value: Any, kind: Any, steps: Steps) -> Iterator[Flaw]:
    """msgspec stops at its first complaint, so each part of what it refuses is tried alone."""
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError as problem:
        inner = [
            flaw
            for step, part in _parts(value, kind)
            for flaw in _misfits(value[step], part, (*steps, step))
        ]
        yield from inner or [_flaw_of(locate(problem, kind), value).beside(steps)]


def _parts(value: Any, kind: Any) -> list[tuple[Any, Any]]:
    bare = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    if isinstance(value, list) and get_origin(bare) is tuple:
        return [(index, get_args(bare)[0]) for index in range(len(value))[:_MOST_TRIED]]
    if isinstance(value, dict) and isinstance(bare, type) and issubclass(bare, Struct):
        return [(f.name, f.type) for f in msgspec.structs.fields(bare) if f.name in value]
    return []


def _flaw_of(mismatch: Mismatch, data: Mapping[str, object]) -> Flaw:
    """It says what the field takes, which serves whichever of its rules was broken."""
    place, given = mismatch.place, mismatch.value_in(data)
    field = re.fullmatch(r"(?s)Object (\w+) \w+ field `(.*)`", mismatch.what)
    match mismatch.expected:
        case inspect.StructType() if field and field[1] == "missing":
            return Flaw("pack-missing-field", place, field=field[2])
        case inspect.StructType(fields=fields):
            known = ", ".join(each.encode_name for each in fields)
            cause = "pack-unknown-field" if field else "pack-needs-table"
            return Flaw(cause, place, field=quoted(field[2]) if field else "", fields=known)
        case inspect.LiteralType(values=values):
            allowed = ", ".join(map(str, values))
            return Flaw("pack-needs-one-of", place, given=quoted(given), values=allowed)
        case inspect.IntType() if isinstance(given, str) and given.lstrip("-").isdigit():
            return Flaw("pack-quoted-number", place)
        case inspect.IntType(ge=int(least), le=int(most), multiple_of=step):
            limits = {"least": least, "most": most, "step": step or 1}
            return Flaw("pack-needs-number", place, given=quoted(given), **limits)
        case inspect.BoolType():
            return Flaw("pack-needs-yes-or-no", place)
        case inspect.CollectionType(min_length=least, max_length=most) if isinstance(given, list):
            if most is not None and len(given) > most:
                return Flaw("pack-too-many", place, most=most, count=len(given))
            return Flaw("pack-too-few", place, least=least or 0, count=len(given))
        case inspect.CollectionType():
            return Flaw("pack-needs-list", place)
        case inspect.StrType(max_length=int(most)):
            return _text_flaw(place, given, most)
    return Flaw("pack-wrong-value", place, given=quoted(given))


def _text_flaw(place: str, given: Any, longest: int) -> Flaw:
    if isinstance(given, Mapping) and longest == LONGEST_TEXT:
        for language, words in given.items():
            if not isinstance(words, str) or not 0 < len(words) <= longest:
                named = quoted(language).strip("'")
                return Flaw("pack-needs-text", f"{place}, {named}", most=longest)
        return Flaw("pack-needs-languages", place, most=MOST_LANGUAGES)
    return Flaw("pack-needs-text", place, most=longest)


def repeats(cards: Sequence[PackPart], deck: str, field: str) -> Iterator[Flaw]:
    values = [getattr(card, field) for card in cards]
    for value, count in Counter(values).items():
        if count > 1:
            flaw = Flaw("pack-not-distinct", deck, count=count, field=field, value=value)
            yield flaw.beside(*((deck, at, field) for at, it in enumerate(values) if it == value))


def in_language(text: Text, language: str) -> str:
    """The closest wording: this language, another form of it, English, or the first given."""
    if isinstance(text, str):
        return text
    family = language.partition("-")[0]
    related = (words for tag, words in text.items() if tag.partition("-")[0] == family)
    return text.get(language) or next(related, None) or text.get("en") or next(iter(text.values()))
