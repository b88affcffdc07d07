"""What a teacher does in a projector-only lesson, in any edition."""

from playwright.sync_api import expect

SMALL_PROJECTOR = {"width": 1024, "height": 768}
WIDE_PROJECTOR = {"width": 1280, "height": 720}

# Every piece of text on the stage, but for what is printed on a card.
_SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll('.stage *')]
  .filter((e) => [...e.childNodes].some((n) => n.nodeType === 3 && n.data.trim()))
  .filter((e) => e.checkVisibility() && !e.closest('.unseen, .gd-card, .gd-check, .avatar'))
  .map((e) => parseFloat(getComputedStyle(e).fontSize)))"""


def press_button(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def set_up_lesson(page, game, teams, **options):
    page.get_by_role("radio", name=game).click()
    page.get_by_role("radio", name="Projector only").click()
    page.get_by_role("radio", name=str(teams), exact=True).click()
    for label, value in options.items():
        page.get_by_label(label).select_option(str(value))


def open_slip_entry(page):
    press_button(page, "Pens down, slips up!")
    expect(page.locator(".slip-grid")).to_be_visible()


def check_legible(page):
    """All on one screen, with nothing under 18 pixels, on both of the smallest projectors."""
    for size in WIDE_PROJECTOR, SMALL_PROJECTOR:
        page.set_viewport_size(size)
        assert page.evaluate("document.documentElement.scrollHeight") <= size["height"]
        assert page.evaluate(_SMALLEST_TEXT) >= 18
