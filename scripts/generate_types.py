"""Generate the client's types from the Python ones. With --check, fail if any file is stale."""

import json
import re
import sys
import tempfile
from collections.abc import Container, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

from lemontable.adapters.browser import messages as host_messages
from lemontable.adapters.server.http.routes import SERVER_ROUTES
from lemontable.analysis.coach import SupportsCoach, get_review_type
from lemontable.analysis.money import MoneyReview
from lemontable.api.routes import ROUTES
from lemontable.api.routing import RawResponse, Route
from lemontable.classroom.messages import ClassServerMessage, TeacherRequest
from lemontable.core.error_codes import ErrorCode
from lemontable.games import GAMES, set_up
from lemontable.games.package_descriptor import PackageDescriptor
from lemontable.table.commands import AnyCommand, ClientMessage
from lemontable.table.messages import ServerMessage
from scripts.bundle_hook import run_node

WEB_DIRECTORY = Path(__file__).parents[1] / "web"

type Schema = dict[str, Any]

CLIENT_ROUTES = {f"{route.method} {route.path}": route for route in (*ROUTES, *SERVER_ROUTES)}


def make_object_schema(properties: Mapping[str, Schema], optional: Container[str] = ()) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": [name for name in properties if name not in optional],
        "additionalProperties": False,
    }


class TypeModule:
    """The JSON schema of one generated file, which exports each of `exports` under its name.

    The backend sends every field, so all are required if `is_received`. Otherwise the client may
    omit those that have a default.
    """

    def __init__(
        self, exports: Mapping[str, Any], other_types: Iterable[Any] = (), *, is_received: bool
    ) -> None:
        types = [*exports.values(), *other_types]
        schemas, self.definitions = msgspec.json.schema_components(types)
        self.schemas = dict(zip(types, schemas, strict=True))
        for schema in schemas:
            schema.pop("discriminator", None)
        for definition in self.definitions.values():
            if "properties" in definition:
                definition["additionalProperties"] = False
                if is_received:
                    definition["required"] = list(definition["properties"])
        self.exported_names: list[str] = []
        for name, exported_type in exports.items():
            self.export(name, self.schemas[exported_type])

    def export(self, name: str, schema: Schema) -> None:
        self.definitions.setdefault(name, {**schema, "title": name})
        self.exported_names.append(name)

    def to_schema(self) -> Schema:
        """The root only makes the exports reachable. write-types.mjs drops its declaration."""
        references = {name: {"$ref": f"#/$defs/{name}"} for name in self.exported_names}
        return {**make_object_schema(references), "$defs": self.definitions}


def build_response_module() -> TypeModule:
    return_types = {key: route.type_hints["return"] for key, route in CLIENT_ROUTES.items()}
    json_types = {key: kind for key, kind in return_types.items() if kind not in (RawResponse, str)}
    exports = {
        "ServerMessage": ServerMessage,
        "ClassMessage": ClassServerMessage,
        "MoneyReview": MoneyReview,
    }
    module = TypeModule(exports, json_types.values(), is_received=True)
    # A pack also has its game's decks, which each game's own module declares.
    module.definitions["Pack"]["additionalProperties"] = True
    responses = {key: module.schemas[json_type] for key, json_type in json_types.items()}
    module.export("Responses", make_object_schema(responses))
    return module


def build_request_module() -> TypeModule:
    exports = {
        "AnyRequest": AnyCommand,
        "ClientMessage": ClientMessage,
        "TeacherRequest": TeacherRequest,
    }
    input_types = [
        hint
        for route in CLIENT_ROUTES.values()
        for name, hint in route.type_hints.items()
        if name in ("body", "query")
    ]
    module = TypeModule(exports, input_types, is_received=False)
    requests = {key: describe_request(route, module) for key, route in CLIENT_ROUTES.items()}
    module.export("Requests", make_object_schema(requests))
    return module


def describe_request(route: Route, module: TypeModule) -> Schema:
    """Return the schema of a route's path parameters, `query`, `body` and `token`."""
    properties: dict[str, Schema] = {
        name: {"type": "string"} for name in re.findall(r"{(\w+)}", route.path)
    }
    optional = ["token"] if route.role == "anyone" else []
    hints = route.type_hints
    if "query" in hints:
        query = module.definitions[hints["query"].__name__]
        # The backend decodes the path parameters into the query's Struct too.
        fields = dict(query["properties"])
        properties |= {name: fields.pop(name) for name in properties if name in fields}
        required_fields = fields.keys() & query["required"]
        if fields:
            properties["query"] = make_object_schema(fields, fields.keys() - required_fields)
        if not required_fields:
            optional.append("query")
    if "body" in hints:
        properties["body"] = module.schemas[hints["body"]]
    return make_object_schema(properties | {"token": {"type": ["string", "null"]}}, optional)


def build_game_module(game: PackageDescriptor) -> TypeModule:
    types: list[Any] = [game.view_type, game.pack_type]
    if isinstance(game, SupportsCoach):
        review_type = get_review_type(set_up(game.name, game.player_counts[0], {}))
        # A review type that several games share is in the response module.
        if review_type.__module__.startswith(game.package):
            types.append(review_type)
    exports = {kind.__name__: kind for kind in types if kind is not None}
    return TypeModule(exports | {"GameEvent": game.event_type}, is_received=True)


def render_error_codes() -> str:
    entries = "".join(
        f'  "{code}": {{ retryable: {json.dumps(code.retryable)} }},\n' for code in ErrorCode
    )
    return f"export const SERVER_ERRORS = {{\n{entries}}};\n"


def generate_files() -> Iterator[tuple[str, Schema | str]]:
    """Yield each file's path below web/, with its JSON schema or its TypeScript source."""
    yield "src/api/wire.generated.ts", build_response_module().to_schema()
    yield "src/api/requests.generated.ts", build_request_module().to_schema()
    yield "src/api/errors.generated.ts", render_error_codes()
    names = ("ToTab", "FromTab", "HostRequest", "HostResponse")
    host_module = TypeModule(
        {name: getattr(host_messages, name) for name in names}, is_received=False
    )
    yield "src/platform/browser-host/messages.generated.ts", host_module.to_schema()
    for game in {game.package: game for game in GAMES.values()}.values():
        directory = game.package.rpartition(".")[2].replace("_", "-")
        yield f"src/games/{directory}/types.generated.ts", build_game_module(game).to_schema()


def write_files(files: Mapping[str, Schema | str], *flags: str) -> None:
    with tempfile.TemporaryDirectory() as temporary_directory:
        input_path = Path(temporary_directory, "files.json")
        input_path.write_text(json.dumps(files))
        run_node(WEB_DIRECTORY, "write-types.mjs", str(input_path), *flags)


if __name__ == "__main__":
    write_files(dict(generate_files()), *sys.argv[1:])
