"""Valid names are preserved, blank names are rejected, and confusable names get a suffix."""

import pytest

from lemontable.core.limits import Limits
from lemontable.table.confusables import are_confusable
from lemontable.table.events import Player, Seating
from lemontable.table.names import clean_name
from lemontable.table.seating import add_player
from tests.table.table_session import expect_error

MAX_NAME_LENGTH = Limits().name_length
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        "Maria Eduarda Albuquerque dos Santos Cavalcanti de Oliveira Nascimento",
        "علی\u200cرضا",
        "प्रियंका क्\u200dष",
        "അര്\u200d",
        "ᠨᠠᠷ\u180eᠠ",
        "葛\U000e0100城",
        "김민준",
        "Nguyễn Thị Hà",
        "น้ำผึ้ง",
        "👨\u200d👩\u200d👧 ❤\ufe0f 1\ufe0f\u20e3",
        f"🇧🇷 {SCOTLAND}",
        "\U0001fae9",
        "x" * 100,
    ],
)
def test_a_valid_name_is_unchanged(name):
    assert clean_name(name, MAX_NAME_LENGTH) == name


def test_a_name_over_the_length_limit_is_rejected():
    with expect_error("name-too-long"):
        clean_name("x" * 101, MAX_NAME_LENGTH)


@pytest.mark.parametrize(
    "blank", [*"\u3164\u2800\ufe0f\u115f\uffa0\u034f\u17b4\u0301\U000e0041", "\u200d \u2800\ufe0f"]
)
def test_an_invisible_name_is_rejected(blank):
    with expect_error("name-needed"):
        clean_name(blank, MAX_NAME_LENGTH)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ben", "BEN"),
        ("Ben", "Ben\u200d"),
        ("Ben", "B\ufe0fen\u3164"),
        ("Ben", "Ben\u2800"),
        ("Ben", "B\u0435n"),
        ("Ben", "b\u0435n"),
        ("Ben", "\u0412en"),
        ("Ben", "𝐁𝐞𝐧"),
        ("Ben", "Ｂｅｎ"),
        ("Alex", "AIex"),
        ("Zoë", "Zo\u0451"),
        ("O'Neill", "O’Neill"),
        ("عل\u064a", "عل\u06cc"),
    ],
)
def test_a_confusable_name_gets_a_numeric_suffix(first, second):
    name = clean_name(second, MAX_NAME_LENGTH)
    seating = add_player(Seating((Player(first, "a"), None), 0), "b", name)
    assert [player.name for player in seating.seats] == [first, f"{name} 2"]


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Iara", "Lara"),
        ("Ian", "Lan"),
        ("Hà", "Hạ"),
        ("राम", "रमा"),
        ("🇧🇷", "🇵🇹"),
        ("Ana", "Ana 2"),
    ],
)
def test_distinct_names_are_not_confusable(name, other):
    assert not are_confusable(name, other)
