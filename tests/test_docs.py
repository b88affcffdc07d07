"""The manual holds together, and tells players and teachers what their screens really say."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
READERS = ("players", "teachers", "hosts", "bot-writers", "contributors")
PLAIN_PAGES = [page for page in PAGES if page.is_relative_to(DOCS / "players")] + [
    page for page in PAGES if page.parent == DOCS / "teachers"
]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def links(page):
    for link in re.findall(r"\]\((?!http)([^)]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page.resolve(), anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_and_anchor_leads_somewhere():
    broken = [
        f"{page.relative_to(ROOT)}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


@pytest.mark.parametrize("reader", READERS)
def test_a_readers_index_lists_every_page_of_theirs(reader):
    index = DOCS / reader / "README.md"
    listed = {index.resolve(), *(target for target, _ in links(index))}
    assert [page.name for page in index.parent.rglob("*.md") if page.resolve() not in listed] == []


def test_every_page_has_a_reader_and_every_picture_a_page():
    assert {part.name for part in DOCS.iterdir()} == {*READERS, "images", "measurements.md"}
    shown = {target for page in PAGES for target, _ in links(page)}
    assert [file.name for file in (DOCS / "images").iterdir() if file.resolve() not in shown] == []


def test_every_page_that_the_code_names_is_there():
    folders = ("src/lemontable", "scripts", "training", "deploy", "examples")
    files = [file for folder in folders for file in (ROOT / folder).rglob("*")]
    sources = [file for file in files if file.is_file() and file.suffix in ("", ".py", ".conf")]
    named = {
        name for file in sources for name in re.findall(rb"docs/[\w/-]+\.md", file.read_bytes())
    }
    assert named and [name for name in named if not (ROOT / name.decode()).exists()] == []


def test_players_and_teachers_are_given_no_command():
    command = re.compile(r"```|`(lemontable|python|pip) |`scripts/")
    assert [page.name for page in PLAIN_PAGES if command.search(page.read_text("utf-8"))] == []


def test_what_players_and_teachers_read_in_bold_is_on_the_screen():
    """Bold that ends in a full stop or a colon only opens a paragraph."""
    catalogs = (ROOT / "src/lemontable").rglob("locale/en/*.ftl")
    words = "\n".join(catalog.read_text("utf-8") for catalog in catalogs).replace("’", "'")
    labels = set(re.findall(r"(?:= |\] )([^{\n]+?)(?::? \(?\{.*)?$", words, re.M))
    unknown = [
        f"{page.name}: {bold}"
        for page in PLAIN_PAGES
        for bold in re.findall(r"\*\*(.+?)\*\*", " ".join(prose(page).split()))
        if re.search("[a-z]", bold) and bold[-1] not in ".:"
        if bold.replace("’", "'") not in labels
    ]
    assert unknown == []


@pytest.mark.parametrize("page", ["README", "architecture", "adding-a-field", "formats"])
def test_every_source_path_on_a_contributors_page_exists(page):
    roots = [ROOT, ROOT / "src/lemontable", ROOT / "web/src"]
    paths = re.findall(r"`([\w.-]+/[\w./-]+)`", prose(DOCS / f"contributors/{page}.md"))
    sources = [path for path in paths if re.search(r"(\.(py|tsx?|mjs|ftl)|/)$", path)]
    assert sources
    assert [path for path in sources if not any((root / path).exists() for root in roots)] == []
