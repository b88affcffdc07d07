"""Routes that list, validate and parse card packs for the browser. They store nothing."""

from functools import partial
from itertools import islice
from typing import Any

from msgspec import Struct

from lemontable.api.context import RequestContext
from lemontable.api.routing import route
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import RequestError
from lemontable.core.pack import Flaw, Pack, flaws_in, read_pack
from lemontable.games import GAMES
from lemontable.games.package_descriptor import PackageDescriptor
from lemontable.games.packs import MAX_PACK_BYTES, pack_as_text, parse_pack

MAX_ISSUES = 100


class PackBody(Struct, frozen=True, forbid_unknown_fields=True):
    pack: dict[str, Any]


class PackTextBody(Struct, frozen=True, forbid_unknown_fields=True):
    text: str


class PackIssue(Struct, frozen=True):
    """`cause` is a Fluent message id. An empty `field` means that the whole pack is affected."""

    cause: str
    details: dict[str, int | str]
    field: tuple[str | int, ...] = ()


class PackValidation(Struct, frozen=True):
    """`text` is the pack's TOML, and is set only if `flaws` is empty."""

    flaws: tuple[PackIssue, ...] = ()
    caution: PackIssue | None = None
    text: str | None = None


def load_built_in_packs(game: PackageDescriptor) -> dict[str, Pack]:
    return {name: game.built_in_pack(name) for name in game.packs}


@route("GET", "/api/packs/{game}", role="anyone")
async def list_packs(context: RequestContext) -> dict[str, Pack]:
    return load_built_in_packs(context.get_game())


@route("POST", "/api/packs/{game}/check", role="anyone", read_only=True)
async def validate_pack(context: RequestContext, body: PackBody) -> PackValidation:
    return await context.run_job(partial(_validate_pack_data, context.get_game().name, body.pack))


@route("POST", "/api/packs/{game}/read", role="anyone", read_only=True)
async def parse_pack_text(context: RequestContext, body: PackTextBody) -> Pack:
    if len(body.text) > MAX_PACK_BYTES:
        raise RequestError(ErrorCode.TOO_BIG, most=MAX_PACK_BYTES)
    return await context.run_job(partial(_parse_pack_toml, context.get_game().name, body.text))


def _get_pack_type(name: str) -> type[Pack]:
    return GAMES[name].require(GAMES[name].pack_type, "pack")


def _validate_pack_data(game: str, data: dict[str, Any]) -> PackValidation:
    issues = (
        PackIssue(flaw.cause, flaw.details, field)
        for flaw in flaws_in(data, _get_pack_type(game), game)
        for field in flaw.fields or [()]
    )
    if flaws := tuple(islice(issues, MAX_ISSUES)):
        return PackValidation(flaws)
    pack = read_pack(data, _get_pack_type(game), game)
    caution = pack.caution()
    return PackValidation(
        (), PackIssue(caution.cause, caution.details) if caution else None, pack_as_text(pack)
    )


def _parse_pack_toml(game: str, text: str) -> Pack:
    try:
        return read_pack(parse_pack(text), _get_pack_type(game), game)
    except Flaw as flaw:
        raise flaw.worded(GAMES[game].say) from None
