"""Printing a game, making a pack of one's own, and the symbol that money is drawn with."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from lemontable import new_match
from tests.browser.visitor import DESKTOP
from tests.released.fixture_files import FIXTURES

NARROW_VIEWPORT = {"width": 320, "height": 640}
OWN_SIGNS = re.compile(r"¢|A\$|d[oó]ll?ar", re.IGNORECASE)

# The pieces whose text overflows.
OVERFLOWING_PIECES = """() => [...document.querySelectorAll('.print-piece')].filter((piece) => {
  const box = piece.getBoundingClientRect();
  return [...piece.querySelectorAll('b, p, span:not(.unseen), td, th')].some((inner) => {
    const { left, top, right, bottom, width } = inner.getBoundingClientRect();
    const past = Math.max(box.left - left, box.top - top, right - box.right, bottom - box.bottom);
    return width > 0 && past > 1;
  });
}).map((piece) => piece.textContent)"""


def get_pieces(page, part):
    return page.locator(f"[data-part={part}] .print-piece")


def get_page_sizes(page):
    """Return the size of each page, in whole millimetres."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)", page.pdf(prefer_css_page_size=True))
    return [tuple(round(float(side) * 25.4 / 72) for side in box) for box in boxes]


def test_a_box_has_enough_for_everyone_and_each_sheet_is_one_page(visit):
    teacher = visit(DESKTOP, locale="pt-BR")
    page = teacher.page
    page.goto("print/good-deals?players=5&only=money,slips&rounds=3")
    page.get_by_label("Dinheiro", exact=True).select_option("R$")
    expect(get_pieces(page, "slips")).to_have_count(5 * 3 * 2)
    bills = Counter(get_pieces(page, "money").locator("b").all_text_contents())
    assert bills == {"R$\xa01": 50, "R$\xa05": 30, "R$\xa010": 10}
    assert get_page_sizes(page) == [(210, 297)] * page.locator(".print-sheet").count()

    page.goto("print/good-deals?players=4&rounds=4&start_cash=40")
    expect(get_pieces(page, "rules")).to_contain_text("R$ 40: 1 × R$ 10, 4 × R$ 5 e 10 × R$ 1")
    expect(get_pieces(page, "rules")).to_contain_text("4 de cada por jogador")
    expect(get_pieces(page, "money")).to_have_count(4 * 15)
    assert page.evaluate(OVERFLOWING_PIECES) == []
    page.goto("print/lemonade-stand?only=rules&start_cents=40&dollar_effects=false")
    expect(get_pieces(page, "rules")).to_contain_text(re.compile("0,40 em cartas.*não têm poderes"))
    assert page.evaluate(OVERFLOWING_PIECES) == []
    page.goto("print/lemon?players=2&piles=3")
    expect(get_pieces(page, "rules")).to_contain_text(re.compile("7 grupos.*3 montes.*outras 4 "))

    page.goto("print/lemonade-stand?players=8&pack=corner-stand&reuse=1")
    expect(get_pieces(page, "cards")).to_have_count(12 + 2 * 12 + 8 * 3)
    expect(get_pieces(page, "money")).to_have_count(8 * 3 * 4)
    expect(get_pieces(page, "slips")).to_have_count(8)
    expect(get_pieces(page, "rules")).to_contain_text("R$ 0,25")
    assert not OWN_SIGNS.search(page.locator("main").inner_text())
    assert page.evaluate(OVERFLOWING_PIECES) == []
    page.get_by_label("Carta", exact=True).check()
    page.get_by_label("Cartas", exact=True).and_(page.get_by_role("checkbox")).uncheck()
    page.get_by_label("Dinheiro de brincar").uncheck()
    page.reload()
    expect(teacher.get_button("Imprimir 9 páginas")).to_be_visible()
    assert get_page_sizes(page) == [(216, 279)] * 9

    page.goto("new/limonada")
    page.get_by_role("link", name="Imprimir").click()
    expect(get_pieces(page, "rules")).to_contain_text(re.compile("6 montes.* outras 12 "))


# For each sheet, the middle of each piece in millimetres from the middle of the page's top edge.
PIECE_POSITIONS = """() => [...document.querySelectorAll('.print-sheet')].map((sheet) =>
  [...sheet.querySelectorAll('.print-piece')].map((piece) => {
    const { x, y, width } = piece.getBoundingClientRect();
    const across = x + width / 2 - document.documentElement.clientWidth / 2;
    return [across, y - sheet.getBoundingClientRect().y].map((pixels) => pixels * 25.4 / 96);
  }))"""


def test_a_family_prints_no_slips_unless_it_asks(visit):
    page = visit().page
    page.goto("new/lemonade-stand")
    page.get_by_role("link", name="Print").click()
    expect(get_pieces(page, "money")).to_have_count(4 * 3 * 4)
    expect(get_pieces(page, "slips")).to_have_count(0)
    page.get_by_label("Slips to hold up").check()
    expect(get_pieces(page, "slips")).to_have_count(4 * 7)


def test_each_back_is_behind_its_own_card_once_the_sheet_is_turned_over(visit):
    page = visit(DESKTOP).page
    page.goto("print/lemonade-stand?players=1&pack=corner-stand&only=rules,cards,notes")
    page.get_by_label("Backs of the cards").check()
    sheets = page.locator(".print-sheet")
    expect(sheets).to_have_count(2 + 2 * 4 + 1)
    # Nothing is behind the rules. The second sheet of cards ends one deck and begins the next.
    backs = "(all) => all.map((s) => [...s.querySelectorAll('.print-back')].map(b => b.ariaLabel))"
    assert sheets.evaluate_all(backs)[1::2] == [
        [],
        ["Weather"] * 9,
        ["Weather"] * 3 + ["Dollar cards"] * 6,
        ["Dollar cards"] * 6,
        ["Prices"] * 3,
    ]
    assert get_page_sizes(page) == [(216, 279)] * 11
    page.emulate_media(media="print")
    positions = page.evaluate(PIECE_POSITIONS)
    for fronts, turned in zip(positions[::2], positions[1::2], strict=False):
        for (across, down), behind in zip(fronts, turned, strict=True):
            assert behind == pytest.approx([-across, down], abs=0.2)


def test_a_pack_is_edited_corrected_saved_printed_and_played(visit, tmp_path):
    ana = visit(NARROW_VIEWPORT, locale="pt-BR")
    page = ana.page
    page.goto("new/good-deals")
    page.get_by_role("link", name="Criar minhas cartas").click()
    ana.get_button("Rua do Comércio").click()
    page.get_by_label("Dinheiro").select_option("R$")
    ana.get_button("Foguete (24)").click()
    page.get_by_label("Nome", exact=True).fill("A$1 <b>Pipa")
    page.get_by_role("radio", name="Pipa").check()
    ana.get_button("Pronto").click()
    page.get_by_label("Cartas de desafio").check()
    ana.get_button("Adicionar uma carta").click()
    amount = page.get_by_label("Valor (com sinal")
    amount.fill("-900")
    expect(amount).to_have_accessible_description("Digite um número inteiro de -500 a 500.")
    ana.check_screen()

    page.reload()
    ana.get_button("Jogar").click()
    ana.get_button("Surpresa").click()
    expect(amount).to_have_value("-900")
    amount.fill("-7")
    expect(page.get_by_label("O que a carta diz")).to_have_value("Pague R$\xa07.")
    ana.get_button("Pronto").click()
    with page.expect_download() as download:
        ana.get_button("Salvar como arquivo").click()
    download.value.save_as(file := tmp_path / "ours.toml")
    pack = new_match("good-deals", players=2, options={"pack": str(file)}).game.pack
    assert (pack.product[23].name, pack.product[23].picture) == ("A$1 <b>Pipa", "kite")
    assert (pack.challenge[12].amount, pack.challenge[12].text) == (-7, {"pt-BR": "Pague A$7."})

    ana.get_button("Imprimir").click()
    expect(get_pieces(page, "cards").filter(has_text="Pague R$ 7.")).to_have_count(1)
    page.go_back()
    ana.get_button("Jogar").click()
    expect(ana.get_button(re.compile(r"Rua do Comércio \(meu\)"))).to_be_visible()
    with page.expect_response(re.compile(r"api/tables/\w+$")) as table:
        ana.get_button(re.compile("robôs")).click()
    assert table.value.json()["pack"]["product"][23]["picture"] == "kite"

    # A guest's screen draws the table's symbol, and leaves the game's own for nobody.
    guest = visit().page
    guest.goto(f"t/{table.value.json()['code']}/screen")
    expect(guest.locator("main")).to_contain_text("R$60")
    assert not OWN_SIGNS.search(guest.locator("main").text_content())


def test_saved_packs_and_the_symbol_open_on_another_device(visit):
    ana = visit()
    page = ana.page
    for _ in range(2):
        page.goto("games")
        page.locator("input[type=file]").set_input_files(FIXTURES / "everything-with-packs-1.json")
        expect(page.get_by_text(re.compile(r"\b0\b.*\b0\b"))).to_be_visible()
    page.goto("packs/good-deals")
    expect(page.locator(".packs-shelf a")).to_have_text(["Feira do 6º A", "Rascunho"])
    page.get_by_role("link", name="Rascunho").click()
    ana.get_button("Rifa").click()
    expect(page.get_by_label("Amount")).to_have_value("-")
    expect(page.get_by_label("What the card says")).to_have_value("Ganhe R$5.")


def test_a_class_draws_its_teachers_symbol_on_every_screen(visit, server):
    lesson = {"game": "lemonade-stand", "table_size": 2}
    opened = server.http.post("api/classes", json=lesson).json()
    code, teacher, pupil = opened["code"], visit(DESKTOP), visit(NARROW_VIEWPORT)
    token = server.http.post(f"api/classes/{code}/pupils", json={"name": "Ana"}).json()["token"]
    pupil.page.goto(f"c/{code}#seat={token}")
    teacher.page.goto(f"teach/{code}#seat={opened['token']}")
    teacher.get_button("Start").click()
    expect(pupil.page.locator("main")).to_contain_text("25¢")
    teacher.get_button("Menu").click()
    teacher.page.get_by_label("Money").select_option("€")
    expect(pupil.page.locator("main")).to_contain_text("€0.25")
    assert not OWN_SIGNS.search(pupil.page.locator("main").text_content())
    pupil.check_screen()
