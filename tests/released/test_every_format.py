"""Every stored format has a fixture, and every fixture is documented and tested."""

import gzip
import json
import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import msgspec
from msgspec import inspect

from lemontable.application.migrations import logs
from lemontable.application.migrations.projections import get_log_type
from lemontable.application.migrations.rows import ClassRow, TableRow
from lemontable.application.migrations.upgrades import upgrade_json
from lemontable.games import GAMES, read_match
from tests.application.harness import AppHarness, with_virtual_time
from tests.released.fixture_files import FIXTURES, find_mismatches, load_fixture

ROOT = Path(__file__).parents[2]
FORMATS_PAGE = (ROOT / "docs/contributors/formats.md").read_text("utf-8")
RARE_ENTRIES = load_fixture("logs-rare-entries-1.json")


def read_content(fixture):
    if fixture.suffix == ".db":
        logs = defaultdict(list)
        with closing(sqlite3.connect(f"{fixture.as_uri()}?immutable=1", uri=True)) as database:
            for code, body in database.execute("SELECT code, body FROM entries ORDER BY 1, number"):
                logs[code].append(body)
        if fixture.name == "database-schema-2.db":
            del logs[load_fixture("database-schema-2.json")["damaged"]["code"]]
        return logs
    if fixture.suffix == ".lemonclass":
        return json.loads(gzip.decompress(fixture.read_bytes()))
    text = fixture.read_text("utf-8")
    return json.loads(text) if fixture.suffix == ".json" else text.splitlines()


def walk_values(value):
    yield value
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    for part in value.values() if isinstance(value, dict) else value if _is_sequence(value) else ():
        yield from walk_values(part)


def _is_sequence(value):
    return isinstance(value, list | tuple)


def find_stored_logs():
    parts = walk_values([read_content(fixture) for fixture in sorted(FIXTURES.iterdir())])
    texts = (part for part in parts if _is_sequence(part) and part and isinstance(part[0], str))
    return [log for log in texts if '"opening":' in log[0]]


def round_trip(log):
    if get_log_type(log[0]) == "class":
        return [*map(logs.encode_class_entry, logs.decode_class_log(log))]
    return [*map(logs.encode_table_entry, logs.decode_table_log(log))]


def parse_rows(log):
    row_type = ClassRow if get_log_type(log[0]) == "class" else TableRow
    return [msgspec.json.decode(upgrade_json(text), type=row_type) for text in log]


def test_stored_rows_round_trip_through_events():
    stored_logs = find_stored_logs()
    assert len(stored_logs) > 40
    for log in stored_logs:
        results = round_trip(log)
        assert parse_rows(results) == parse_rows(log)
        for text, result in zip(log, results, strict=True):
            original = json.loads(text)
            # The first release stored `in_class`, which is converted to a policy when read.
            original.get("opening", {}).pop("in_class", None)
            assert find_mismatches(json.loads(result), original) == []


def test_rows_of_the_latest_release_round_trip_with_the_same_keys_in_the_same_order():
    parse_ordered = json.JSONDecoder(object_pairs_hook=list).decode
    for log in RARE_ENTRIES["logs"].values():
        assert [*map(parse_ordered, round_trip(log))] == [*map(parse_ordered, log)]


def test_each_log_field_has_a_non_default_value_in_a_fixture():
    records = [text for path, text in RARE_ENTRIES["replies"].items() if "/record" in path]
    parsed = [
        *map(parse_rows, find_stored_logs()),
        *(list(read_match(r).match.history) for r in records),
    ]
    covered_fields = {
        (type(part), field.name)
        for part in walk_values(parsed)
        if isinstance(part, msgspec.Struct)
        for field in msgspec.structs.fields(part)
        if getattr(part, field.name) != field.default
    }
    type_infos = walk_values(inspect.multi_type_info([TableRow, ClassRow]))
    structs = (type_info for type_info in type_infos if isinstance(type_info, inspect.StructType))
    fields = {(struct.cls, field.name) for struct in structs for field in struct.fields}
    other_rules = any(len(game.rules_versions) > 1 for game in GAMES.values())
    assert len(fields) > 150
    assert {
        field for field in fields - covered_fields if field[1] != "rules" or other_rules
    } == set()


@with_virtual_time
async def test_logs_with_rare_entries_load_unchanged():
    harness, credentials = AppHarness(), RARE_ENTRIES["class"]
    harness.store.logs = {code: list(log) for code, log in RARE_ENTRIES["logs"].items()}
    replies = {
        path: await harness.fetch("GET", path, credentials["token"])
        for path in RARE_ENTRIES["replies"]
    }
    assert find_mismatches(replies, RARE_ENTRIES["replies"]) == []
    teacher = await harness.connect(credentials["code"], credentials["token"], "classes")
    assert find_mismatches(teacher.last["board"], RARE_ENTRIES["board"]) == []


def test_each_local_storage_key_is_documented_and_in_a_fixture():
    files = (file for file in (ROOT / "web/src").rglob("*.ts*") if ".test." not in file.name)
    source = "".join(file.read_text("utf-8") for file in files)
    keys = set(re.findall(r'new StoredSignal(?:<.*>)?\(\s*"([\w-]+)"', source))
    assert len(keys) == source.count("new StoredSignal")
    texts = "".join(file.read_text("utf-8") for file in FIXTURES.glob("*.json"))
    assert keys - set(re.findall(r'"lemontable:1:[^:]+:([\w-]+)"', texts)) == set()
    assert {key for key in keys if f"`{key}`" not in FORMATS_PAGE} == set()


def test_each_metadata_key_suffix_is_documented_and_in_a_fixture():
    source = "".join(
        file.read_text("utf-8") for file in (ROOT / "src/lemontable/application").rglob("*.py")
    )
    suffixes = set(re.findall(r'f"{[^{}]+}(-[a-z]+)"', source))
    assert len(suffixes) >= 5
    stored = b"".join(fixture.read_bytes() for fixture in FIXTURES.iterdir()).decode("latin-1")
    assert {
        suffix for suffix in suffixes if not re.search(rf"[A-Z\d]{{6}}{suffix}", stored)
    } == set()
    assert {suffix for suffix in suffixes if f"`{suffix}`" not in FORMATS_PAGE} == set()


def test_each_fixture_is_listed_and_named_by_a_test():
    tests = "".join(file.read_text("utf-8") for file in (ROOT / "tests").rglob("*.py"))
    assert set(re.findall(r"`([\w-]+-(?:\d+|fair))\.\w+`", FORMATS_PAGE)) == {
        fixture.stem for fixture in FIXTURES.iterdir()
    }
    assert [fixture.name for fixture in FIXTURES.iterdir() if fixture.stem not in tests] == []
