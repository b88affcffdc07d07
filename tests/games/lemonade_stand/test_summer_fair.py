"""The second built-in pack. `python -m benchmarks.stand_packs` measures how it plays."""

import re
import tomllib
from pathlib import Path

import msgspec

import lemontable
from lemontable._catalog import LANGUAGES
from tests.released.fixture_files import FIXTURES, find_mismatches

DRAWINGS = Path(__file__).parents[3] / "web/src/games/lemonade-stand/dollar-pictures.ts"


def pack_of(**options):
    return lemontable.new_match("lemonade-stand", options=options).game.pack


def test_its_cards_never_change_and_it_is_dealt_only_by_name():
    released = tomllib.loads((FIXTURES / "pack-summer-fair.toml").read_text("utf-8"))
    cards = msgspec.json.decode(msgspec.json.encode(pack_of(pack="summer-fair")))
    assert find_mismatches(cards, released) == []
    assert pack_of().name["en"] == "Corner Stand"


def test_each_dollar_card_has_a_drawing_and_gives_its_amounts_in_every_language():
    drawn = re.findall(r"^  (\w+): \[$", DRAWINGS.read_text("utf-8"), re.MULTILINE)
    for card in pack_of(pack="summer-fair").dollar:
        assert card.picture in drawn
        assert set(card.name) == set(card.text) == set(LANGUAGES)
        amounts = {abs(e.amount) for e in card.effects if e.amount and e.kind != "scale_customers"}
        for text in card.text.values():
            assert amounts <= set(map(int, re.findall(r"\d+", text))), text
