"""Describes the public API as data, with a mapping wherever a release may add members."""

import hashlib
import inspect
import json
import re
from importlib import import_module
from pathlib import Path

import gymnasium
import msgspec
import typer
from pettingzoo import AECEnv

import lemontable
from lemontable.cli import app
from lemontable.core.record import record_of
from lemontable.lab import dataset, gym, pettingzoo
from lemontable.lab.batch import Batch
from lemontable.lab.codec import Codec
from tests.openspiel import require_openspiel
from tests.released.fixture_files import FIXTURES

ROOT = Path(__file__).parents[2]
USER_DOCS = "".join(
    page.read_text("utf-8")
    for page in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md"))
    if page.parent.name != "contributors"
)
DOCUMENTED_CODE = "\n".join(re.findall(r"(?s)```.*?```|`[^`\n]+`", USER_DOCS))

LAB_EXPORTS = {
    "lemontable.lab.batch": ["Batch", "Playouts", "Step"],
    "lemontable.lab.codec": ["Codec", "as_bot"],
    "lemontable.lab.dataset": ["Dataset", "load"],
    "lemontable.lab.gym": ["env"],
    "lemontable.lab.openspiel": ["register"],
    "lemontable.lab.pettingzoo": ["env", "parallel_env"],
}


def describe_signature(function):
    description = {}
    for index, parameter in enumerate(inspect.signature(function).parameters.values()):
        default = "needed" if parameter.default is parameter.empty else repr(parameter.default)
        description[parameter.name] = [
            None if parameter.kind is parameter.KEYWORD_ONLY else index,
            default,
        ]
    return description


def describe_members(value):
    if not inspect.isclass(value):
        return describe_signature(value)
    if issubclass(value, BaseException):
        return {base.__name__: "base" for base in value.__mro__}
    public_members = {name: getattr(value, name) for name in dir(value) if not name.startswith("_")}
    return {
        name: describe_signature(part) if inspect.isfunction(part) else {}
        for name, part in public_members.items()
    }


def list_added_members(value, *bases):
    """Return the public members of `value` that none of `bases` has."""
    inherited = {name for base in bases for name in (*dir(base), *base.__annotations__)}
    return {name: {} for name in dir(value) if not name.startswith("_") and name not in inherited}


def import_public_module(name):
    if name == "lemontable.lab.openspiel":
        require_openspiel()
    return import_module(name)


def describe_name(name):
    """Describe a key of a fixture's `names`: an export's full name, or a label for an object."""
    match name:
        case "Batch()":
            return describe_signature(Batch)
        case "Codec()":
            return describe_signature(Codec)
        case "codec":
            return list_added_members(Codec("lemon"))
        case "dataset":
            return list_added_members(dataset.load(FIXTURES / "record-format-1.jsonl"))
        case "gym env":
            return list_added_members(gym.env("lemon"), gymnasium.Env)
        case "pettingzoo env":
            env = pettingzoo.env("lemon")
            return list_added_members(env, AECEnv) | {"state": describe_signature(env.state)}
        case "match":
            return list_added_members(lemontable.new_match("good-deals"))
        case "match.game":
            return list_added_members(lemontable.new_match("good-deals").game)
        case "game.descriptor.warm_up":
            return describe_signature(lemontable.new_match("good-deals").game.descriptor.warm_up)
    module_name, _, export = name.rpartition(".")
    module = import_public_module(module_name)
    assert export in module.__all__
    return describe_members(getattr(module, export))


def is_documented(member):
    return bool(re.search(rf"\b{member}\b", DOCUMENTED_CODE))


def describe_commands(command=None):
    command = command or typer.main.get_command(app)
    if hasattr(command, "commands"):
        return {
            name: describe_commands(subcommand) for name, subcommand in command.commands.items()
        }
    indexes = iter(range(len(command.params)))
    return {
        flag if flag.startswith("-") else f"argument {next(indexes)}": str(parameter.default)
        for parameter in command.params
        for flag in parameter.opts
    }


def describe_routes(document):
    def describe_operation(operation):
        body = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
        body = body.get("schema", {})
        return {
            "id": operation["operationId"],
            "parameters": {p["name"]: p["in"] for p in operation.get("parameters", [])},
            "fields": {field: {} for field in body.get("properties", {})},
            "required": sorted(body.get("required", [])),
        }

    return {
        f"{method.upper()} {path}": describe_operation(operation)
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
    }


def get_deal(game, players, seed, options):
    match = lemontable.new_match(game, players, seed=seed, options=options)
    return json.loads(record_of(match))["deal"]


def get_pack_data(game, options):
    pack = msgspec.to_builtins(lemontable.new_match(game, options=options).game.pack)
    return json.loads(json.dumps(pack))


def digest_encodings(game, players, options):
    """Digest the encodings that a trained policy relies on, always playing the median move."""
    match = lemontable.new_match(game, players, seed=1, options=options)
    codec, rows = Codec(match.game), []
    while match.result is None and len(rows) < 80:
        observation = match.observe(match.waiting[len(rows) % len(match.waiting)])
        rows.append([codec.encode(observation).tolist(), codec.mask(observation).tolist()])
        match.play(observation.seat, observation.moves[len(observation.moves) // 2])
    fields = {name: [part.start, part.stop] for name, part in codec.fields.items()}
    bounds = [codec.low.tolist(), codec.high.tolist()]
    parts = {"actions": codec.actions, "fields": fields, "bounds": bounds, "rows": rows}
    return {name: compute_digest(part) for name, part in parts.items()}


def compute_digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
