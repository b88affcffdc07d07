import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from lemontable._catalog import LANGUAGES, SHARED, WordingWarning, closest_language, say
from lemontable.core.error_codes import ErrorCode
from lemontable.games import GAMES

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/lemontable"
ENGLISH = sorted(PACKAGE.glob("**/locale/en/*.ftl"))


class VariableCollector(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def parse_entries(files):
    return [e for file in files for e in FluentParser().parse(file.read_text("utf-8")).body]


def read_messages(*files):
    """Map each message's id to the names of its variables."""
    entries = parse_entries(files)
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    return {e.id.name: VariableCollector(e).names for e in entries if isinstance(e, ast.Message)}


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("english", ENGLISH, ids=lambda file: f"{file.parts[-4]}/{file.name}")
def test_every_message_is_translated_and_needs_no_other_variables(english, language):
    translated = english.parents[1] / language / english.name
    assert translated.read_text("utf-8").startswith("# Model-translated.")
    source, target = read_messages(english), read_messages(translated)
    assert list(target) == list(source)
    assert {id: names - source[id] for id, names in target.items() if names - source[id]} == {}


class SelectorKeyCollector(Visitor):
    def __init__(self, message):
        self.keys = []
        self.visit(message)

    def visit_SelectExpression(self, node):
        self.keys.append({getattr(v.key, "name", None) or v.key.value for v in node.variants})
        self.generic_visit(node)


def test_zero_never_selects_the_singular_in_portuguese():
    """Its plural category `one` includes 0, so a singular needs `[1]`, or else a `[0]` too."""
    files = PACKAGE.glob("**/locale/pt-BR/*.ftl")
    entries = parse_entries(files)
    selects = [
        (entry.id.name, keys) for entry in entries for keys in SelectorKeyCollector(entry).keys
    ]
    assert len(selects) > 15
    assert [id for id, keys in selects if "one" in keys and "0" not in keys] == []


def test_every_message_id_in_the_source_exists():
    patterns = {
        "*.py": [
            (r'MoveRejection\(\s*"([\w-]+)"', "refused-"),
            (r'\bsay\(\s*"([\w-]+)"', ""),
        ],
        "*.ts*": [(r'\bt\(\s*"([\w-]+)"', "")],
        # The members of `ClientErrorCode`. tsc rejects any other code in the client.
        "api/errors.ts": [(r'\| "([\w-]+)"', "refused-")],
    }
    message_ids = {
        prefix + found
        for glob, searches in patterns.items()
        for file in (*PACKAGE.rglob(glob), *(ROOT / "web/src").rglob(glob))
        for pattern, prefix in searches
        for found in re.findall(pattern, file.read_text("utf-8"))
    }
    message_ids |= {f"refused-{code}" for code in ErrorCode}
    assert len(message_ids) > 200
    assert message_ids - set(read_messages(*ENGLISH)) == set()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_game_names_itself_its_options_and_its_bots(game):
    ids = [f"{game.name}-name", f"{game.name}-blurb", *(f"bot-{lv}" for lv in game.bot_levels)]
    ids += [f"{game.name}-option-{option.name}" for option in game.options]
    assert set(ids) <= set(read_messages(*ENGLISH))


@pytest.mark.parametrize(("game", "name"), [(g, name) for g in GAMES for name in GAMES[g].packs])
def test_the_built_in_cards_are_in_every_language(game, name):
    pack = GAMES[game].built_in_pack(name)
    decks = [getattr(pack, field) for field in pack.__struct_fields__]
    cards = [card for deck in decks if isinstance(deck, tuple) for card in deck]
    texts = [getattr(c, f) for c in (pack, *cards) for f in ("name", "text") if hasattr(c, f)]
    assert [text for text in texts if set(text) != set(LANGUAGES)] == []


@pytest.mark.parametrize(
    ("tag", "expected"), [("pt_PT.UTF-8", "pt-BR"), ("es-MX", "es"), ("C", "en"), ("../x", "en")]
)
def test_a_tag_finds_the_closest_language(tag, expected):
    assert closest_language(tag) == expected


def test_formatting_a_message_without_one_of_its_variables_fails_a_test():
    with pytest.raises(WordingWarning, match=r"refused-too-big in es: .*most"):
        say(SHARED, "refused-too-big", {}, "es")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_waiting_message_has_a_variant_for_zero_one_and_several_stands(language):
    package = GAMES["lemonade-stand"].package
    none, one, two = (
        say(package, "stand-waiting", {"count": count, "name": "Ana"}, language)
        for count in range(3)
    )
    assert "0" not in none and "Ana" not in none and "Ana" in one and "2" in two


# Synonyms and punctuation that each catalog avoids, so that one concept has one term.
AVOIDED_PATTERNS = {
    "en": r"\w'",
    "pt-BR": r"link privado|\b[Tt]imes?\b(?![-\w]| \})",
    "es": r"estudiante|[Pp]untaje|de media\b|[“”]",
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_terminology_is_consistent(language):
    files = PACKAGE.glob(f"**/locale/{language}/*.ftl")
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()]
    texts = [line.split(" = ")[-1] for line in lines if not line.startswith("#")]
    assert [text for text in texts if re.search(AVOIDED_PATTERNS[language], text)] == []
