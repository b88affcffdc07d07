import pickle
import re
from pathlib import Path

import pytest

from lemontable import PackError, new_match
from lemontable.api.errors import to_error_message
from lemontable.cli.pack import check
from lemontable.core.pack import in_language
from lemontable.games import GAMES
from lemontable.games.packs import parse_pack, say
from tests.games.good_deals.packs import pack_with
from tests.released.test_stored_formats import PACK

TEXT = PACK.read_text("utf-8")


def opened(folder, data, **options):
    (folder / "my.toml").write_bytes(data)
    options = {"pack": folder / "my.toml", "days": 3, **options}
    return new_match("lemonade-stand", options=options).game.pack


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_pack_opens_as_an_editor_saves_it(tmp_path, encoding, newline):
    saved = opened(tmp_path, TEXT.replace("\n", newline).encode(encoding))
    assert saved == opened(tmp_path, TEXT.encode())


def test_a_pack_may_use_toml_1_1():
    data = parse_pack('name = {\n  en = "Caf\\xe9",\n}\n')
    assert data == {"name": {"en": "Café"}}


def test_a_pack_pasted_from_a_web_page_opens_and_keeps_its_text(tmp_path):
    text = TEXT.replace("Lucky Shell", "Lucky\u00a0Shell")
    pasted = "```toml\n" + text.replace(" = ", "\u00a0=\u00a0") + "```\n"
    pack = opened(tmp_path, pasted.encode())
    assert pack == opened(tmp_path, text.encode()) and pack.dollar[2].name == "Lucky\u00a0Shell"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1\n", "", "format: a pack must begin with the line format = 1"),
        ("format = 1\n", "format = 2\n", "needs a newer Lemontable"),
        ('"lemonade-stand"', '"good-deals"', 'game: must be "lemonade-stand"'),
        ("format = 1\n", 'format = "1"\n', "Numbers take no quotes"),
        (TEXT, " \n", "The file is empty"),
        ("penalty = 4", "", "price #2: Add the missing field `penalty`"),
        ('"Sandcastle"', '""', "dollar #2, name: Expected text in quotes, of 1 to 300"),
        ('"Sandcastle"', "3", "dollar #2, name: Expected text in quotes"),
        ('"Sandcastle"', '{ en = "Sand", es = "" }', "dollar #2, name, es: Expected text in"),
        ('"Sandcastle"', "{}", "dollar #2, name: Expected text in 1 to 30 languages"),
        ('"Sandcastle"', "Sandcastle", "Text goes in quotes"),
        ('"Sandcastle"', '"Sandcastle', "A quote, bracket or comma is missing"),
        ("penalty = 4", "penalty = 4\npenalty = 5", "given twice at line 13"),
        ("penalty = 4", "penalty: 4", "not valid TOML at line 12: 'penalty: 4'"),
        ("penalty = 4", "penalty = " + "4" * 5000, "thousands of digits"),
        ("penalty = 4", "a." * 20 + "a = 1", "nested more than 16 levels"),
        ("penalty = 4", "a = " + "[" * 1000, "nested more than 16 levels"),
        ("rows = [", "rows = [{},", "weather #1, rows: There can be at most 5, and this has 6"),
        ("penalty = 4", "penalty = ", "line 12"),
        ('"Sandcastle"', "“Sandcastle”", "Use straight quotes"),
        ("penalty = 4", "penalti = 4", "The fields are: cents, penalty"),
        ("penalty = 4", 'penalty = "4"', "price #2, penalty: Numbers take no quotes"),
        ("cents = 20", "cents = 22", "price #2, cents: Expected a multiple of 5 from 5 to 100"),
        ("cents = 20", "cents = 5", "price: 2 cards have cents = 5"),
        ("cents = 25", "cents = 10", "exactly one each with cents = 5, 10 and 25"),
        ("arrow = 5", "arrow = 6", "weather #4, arrow: Expected a whole number from 1 to 5"),
        ('"cloudy"', '"foggy"', "weather #1, rows #4, sky: This cannot be 'foggy'. Use one of"),
        ('kind = "cups"', 'kind = "mugs"', "Use one of: cents, cups, customers"),
        ("amount = 10", "amount = 7", "dollar #3, effects #2, amount: must be a multiple of 5"),
        ("# A pack", "#" * 300_000, "larger than the limit of 256 KB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_pack_names_the_field_or_line_and_what_would_be_right(tmp_path, old, new, message):
    with pytest.raises(PackError, match=f"my.toml: .*{re.escape(message)}"):
        opened(tmp_path, TEXT.replace(old, new, 1).encode())


def test_a_pack_too_small_for_the_options_says_which_to_change(tmp_path):
    with pytest.raises(PackError, match="4 days need 5 cards, and this pack has 4"):
        opened(tmp_path, TEXT.encode(), days=4)
    with pytest.raises(PackError, match="2 players need 2 cards, and this pack has 0"):
        new_match("good-deals", options={"pack": pack_with({}), "challenge": True})


def test_a_flaw_can_be_said_in_every_language():
    with pytest.raises(PackError) as raised:
        parsed = parse_pack(TEXT.replace("arrow = 5", "arrow = 6"))
        new_match("lemonade-stand", options={"pack": parsed})
    details = to_error_message(pickle.loads(pickle.dumps(raised.value))).details
    assert details["place"] == "weather #4, arrow" and details["problem"] == str(raised.value)
    assert say(details["cause"], details, "es") == "Debe ser un número entero de 1 a 5, no 6."


def test_checking_a_pack_warns_if_its_reviews_would_be_too_slow(capsys):
    check(PACK)
    assert capsys.readouterr() == ("Beach Stand is a good pack for lemonade-stand.\n", "")
    check(Path(__file__).parents[1] / "adapters/server/slow/slow-pack.toml")
    out, warning = capsys.readouterr()
    assert "playable" in out and "too slow" in warning and "48 dollar cards with 384" in warning
    assert not any(
        game.built_in_pack(name).caution() for game in GAMES.values() for name in game.packs
    )


def test_missing_products_are_listed():
    pack = pack_with({})
    del pack["product"][2:4]
    with pytest.raises(PackError, match="Add 3, 4"):
        new_match("good-deals", options={"pack": pack})


def test_changing_a_pack_given_as_a_mapping_does_not_change_a_match_that_uses_it():
    pack = pack_with({})
    match = new_match("good-deals", options={"pack": pack})
    pack["name"] = "Changed"
    assert pickle.loads(pickle.dumps(match)).game.pack.name == "Test"


def test_card_text_falls_back_to_the_closest_language():
    text = {"es": "Hielo", "pt-BR": "Gelo", "en": "Ice"}
    assert [in_language(text, tag) for tag in ("es", "pt-PT", "fr")] == ["Hielo", "Gelo", "Ice"]
    assert in_language({"es": "Hielo"}, "en") == "Hielo"
