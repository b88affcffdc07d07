"""Converts each `Route` to a Litestar handler with an OpenAPI operation."""

import asyncio
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import IO, Any

import msgspec
from litestar import Response
from litestar.handlers import HTTPRouteHandler
from litestar.openapi.spec import Operation
from litestar.response import Stream
from litestar.types import Empty

from lemontable.adapters.server.http.context import AnyRequest
from lemontable.api.context import RequestContext
from lemontable.api.routing import RawResponse, Route

CHUNK_BYTES = 64 * 1024
CLIENT_CLOSED_REQUEST = 499


def create_handler(
    route: Route, build_context: Callable[[AnyRequest], RequestContext]
) -> HTTPRouteHandler:
    async def handle(request: AnyRequest) -> Any:
        response = route.handle_request(build_context(request), await request.body())
        if route.read_only:
            response = _cancel_on_disconnect(request, response)
        return build_response(await response)

    # Litestar derives a missing operationId, and the response's schema, from these attributes.
    handle.__name__ = route.handler.__name__
    return_type = route.type_hints["return"]
    is_struct = isinstance(return_type, msgspec.StructMeta)
    handle.__annotations__["return"] = return_type if is_struct else Response[bytes]
    return HTTPRouteHandler(
        route.path.replace("}", ":str}"),
        http_method=route.method,
        status_code=200,
        operation_id=route.operation_id,
        summary=route.summary,
        include_in_schema=bool(route.summary),
        security=None if route.role == "anyone" else [{"token": []}],
        request_max_body_size=route.max_body_bytes or Empty,
        operation_class=_create_operation_class(route),
    )(handle)


def build_response(response: RawResponse) -> Response[Any]:
    headers = {}
    if response.filename:
        headers["content-disposition"] = f'attachment; filename="{response.filename}"'
    if response.file:
        headers["content-length"] = str(os.fstat(response.file.fileno()).st_size)
        return Stream(_read_chunks(response.file), media_type=response.media_type, headers=headers)
    return Response(
        response.content,
        media_type=response.media_type,
        status_code=response.status,
        headers=headers,
    )


async def _read_chunks(file: IO[bytes]) -> AsyncIterator[bytes]:
    with file:
        while chunk := await asyncio.to_thread(file.read, CHUNK_BYTES):
            yield chunk


async def _cancel_on_disconnect(
    request: AnyRequest, response: Awaitable[RawResponse]
) -> RawResponse:
    response_task = asyncio.ensure_future(response)
    # The body has been read, so the only event left to receive is the disconnect.
    disconnect_task = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait((response_task, disconnect_task), return_when=asyncio.FIRST_COMPLETED)
        if not response_task.done():
            return RawResponse(b"", status=CLIENT_CLOSED_REQUEST)
        return response_task.result()
    finally:
        response_task.cancel()
        disconnect_task.cancel()


def _create_operation_class(route: Route) -> type[Operation]:
    """Add the body and query schemas, which Litestar cannot infer.

    A route parses its own body and query, so that it can apply the limits first.
    """

    def get_schema(part: str) -> dict[str, Any]:
        if (struct_type := route.type_hints.get(part)) is None:
            return {}
        _, schemas = msgspec.json.schema_components([struct_type])
        return dict(schemas[struct_type.__name__])

    class DocumentedOperation(Operation):
        def to_schema(self) -> dict[str, Any]:
            operation = super().to_schema()
            if body := get_schema("body"):
                operation["requestBody"] = {"content": {"application/json": {"schema": body}}}
            parameters = {each["name"]: each for each in operation.get("parameters", [])}
            for name, schema in get_schema("query").get("properties", {}).items():
                parameters.setdefault(name, {"name": name, "in": "query"})["schema"] = schema
            return operation | {"parameters": list(parameters.values())}

    return DocumentedOperation
