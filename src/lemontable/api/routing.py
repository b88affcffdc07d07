"""Transport-independent routes. A request is authorized, then parsed, and then handled."""

import logging
import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from types import ModuleType
from typing import IO, Any, Literal, NamedTuple, get_args, get_origin, get_type_hints
from urllib.parse import parse_qsl, unquote

import msgspec

from lemontable.api.context import ROLE_ERRORS, RequestContext, Role
from lemontable.api.errors import get_http_status, to_error_message
from lemontable.application.application import Application
from lemontable.application.events import RequestRejected
from lemontable.application.guards import decode_json
from lemontable.application.jobs.runner import EncodedJson
from lemontable.core.error_codes import ErrorCode
from lemontable.core.errors import LemontableError, RequestError
from lemontable.core.reading import explain

type Method = Literal["GET", "POST", "DELETE"]
type Handler = Callable[..., Awaitable[object]]

_logger = logging.getLogger(__name__)


class RawResponse(NamedTuple):
    """What an adapter sends. A handler returns one only if its response is a file.

    A `filename` makes it a download. If `file` is set, it is streamed in place of `content`.
    """

    content: bytes
    media_type: str = "application/json"
    filename: str | None = None
    status: int = 200
    file: IO[bytes] | None = None


@dataclass(frozen=True)
class Route:
    """A handler and its declaration. `route` describes the fields."""

    method: Method
    path: str
    handler: Handler
    role: Role
    operation_id: str | None
    read_only: bool
    max_body_bytes: int | None

    @property
    def summary(self) -> str:
        docstring = self.handler.__doc__ if self.operation_id else None
        return (docstring or "").partition("\n")[0].removesuffix(".")

    @cached_property
    def type_hints(self) -> dict[str, Any]:
        """The types of `body`, `query` and `return`, from which the client is generated."""
        hints = get_type_hints(self.handler)
        if get_origin(hints["return"]) is EncodedJson:
            [hints["return"]] = get_args(hints["return"])
        return hints

    @cached_property
    def path_pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", self.path))

    async def handle_request(self, context: RequestContext, data: bytes) -> RawResponse:
        try:
            if not await context.has_role(self.role):
                raise RequestError(ROLE_ERRORS[self.role])
            arguments = {}
            if schema := self.type_hints.get("body"):
                max_depth = context.app.deps.limits.nesting
                arguments["body"] = decode_json(data or b"{}", schema, max_depth)
            if schema := self.type_hints.get("query"):
                arguments["query"] = _parse_query(context.parameters, schema)
            return _encode_response(await self.handler(context, **arguments))
        except Exception as error:
            return make_error_response(context.app, error)


def route(
    method: Method,
    path: str,
    *,
    role: Role,
    operation_id: str | None = None,
    read_only: bool = False,
    max_body_bytes: int | None = None,
) -> Callable[[Handler], Route]:
    """Declare a route, whose handler runs only for a caller who has `role`.

    The handler receives the `RequestContext`, plus `body` and `query` if it annotates them.

    An `operation_id` publishes the route in the OpenAPI document, with the first line of the
    handler's docstring as its summary. A `read_only` route is cancelled if the caller disconnects.
    `max_body_bytes` overrides `Limits.body_bytes`.
    """
    return lambda handler: Route(
        method, path, handler, role, operation_id, read_only, max_body_bytes
    )


def collect_routes(*modules: ModuleType) -> tuple[Route, ...]:
    members = (member for module in modules for member in vars(module).values())
    return tuple(member for member in members if isinstance(member, Route))


def find_route(routes: Iterable[Route], method: str, url: str) -> tuple[Route, dict[str, str]]:
    """Return the route for `url`, which is a path and a query, and the parameters of both."""
    path, _, query = url.partition("?")
    for candidate in routes:
        if candidate.method == method and (match := candidate.path_pattern.fullmatch(path)):
            path_parameters = {name: unquote(value) for name, value in match.groupdict().items()}
            return candidate, dict(parse_qsl(query)) | path_parameters
    raise RequestError(ErrorCode.NOT_FOUND)


def make_error_response(app: Application, error: Exception) -> RawResponse:
    if not isinstance(error, RequestError | LemontableError):
        _logger.error("request failed", exc_info=error)
        error = RequestError(ErrorCode.SERVER_FAULT)
    message = to_error_message(error)
    app.deps.events.publish(RequestRejected(message.code))
    body = {"code": message.code, "reason": message.reason, "details": message.details}
    return RawResponse(msgspec.json.encode(body), status=get_http_status(message.code))


def _parse_query(parameters: Mapping[str, str], schema: Any) -> Any:
    try:
        return msgspec.convert(dict(parameters), schema, strict=False)
    except msgspec.ValidationError as error:
        raise RequestError(ErrorCode.BAD_REQUEST, problem=explain(error, schema)) from None


def _encode_response(result: object) -> RawResponse:
    match result:
        case RawResponse():
            return result
        case EncodedJson(content):
            return RawResponse(content)
        case str():
            return RawResponse(result.encode(), "text/plain")
        case None:
            return RawResponse(b"{}")
        case _:
            return RawResponse(msgspec.json.encode(result))
