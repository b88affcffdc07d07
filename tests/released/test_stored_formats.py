"""Every release must open the pack and record fixtures of format 1."""

import json
import tomllib

import msgspec

import lemontable
from tests.released.fixture_files import FIXTURES, find_mismatches

PACK = FIXTURES / "pack-format-1.toml"
RECORD = PACK.with_name("record-format-1.jsonl")


def test_a_format_1_pack_loads():
    match = lemontable.new_match("lemonade-stand", options={"pack": PACK, "days": 3})
    pack_data = json.loads(msgspec.json.encode(match.game.pack))
    assert find_mismatches(pack_data, tomllib.loads(PACK.read_text("utf-8"))) == []


def test_a_format_1_record_round_trips(tmp_path):
    match = lemontable.load_record(RECORD)
    revenues = [[sales.revenue for sales in day.sales] for day in match.view(None).ledger]
    assert revenues == [[80, 160], [130, 15]]
    assert (match.names, match.result.scores) == (("Zoë", "João"), (400, 380))
    match.save(tmp_path / "again.jsonl")
    old, new = (
        [json.loads(line) for line in file.read_text("utf-8").splitlines()]
        for file in (RECORD, tmp_path / "again.jsonl")
    )
    del old[0]["format"]
    assert find_mismatches(new, old) == []
