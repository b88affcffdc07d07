"""Plays Lemonade Stand through its real controls, in any language."""

from tests.programs import wait_until

# The selector of the next thing to tap: a dollar card on day 2, cups, a sign, a price, and open.
NEXT_CONTROL = """(() => {
  const on = ':not([aria-disabled="true"])';
  const shown = (selector) => document.querySelector(selector)?.getClientRects().length > 0;
  const first = (...selectors) => selectors.map((s) => s + on).find(shown) ?? null;
  const control = (name) => `[data-control="${name}"]`;
  if (shown("dialog[open]")) return first(".ls-confirm");
  if (!shown(".ls-planner")) return first(".outcome-buttons .primary", ".cover .button");
  // A guided game draws only what it has explained so far.
  const pointed = ".ls-planner .pointed-at:not(.ls-held)";
  if (shown(pointed)) return first(pointed);
  if (!shown(`[data-control^="price"]${on}`)) return null;
  const days = document.querySelectorAll(".ls-book tbody button").length;
  if (days === 1 && !shown(".ls-dollars .ls-chosen") && shown(".ls-held")) return ".ls-held";
  if (!shown(control("slot 0"))) return first(control("coin 10"), control("coin 5"));
  if (!shown(control("slot 1")) && first(control("coin 5"))) return control("coin 5");
  if (shown(`${control("slot 1")} .ls-as-cups`)) return control("slot 1");
  if (!shown(".ls-prices .ls-chosen")) return first(control("price 10"), ".ls-prices button");
  return first(".ls-open");
})()"""


def take_step(page):
    """Make at most one tap. False when there is nothing to do."""
    selector = page.evaluate(NEXT_CONTROL)
    if selector:
        page.click(selector)
    if selector and selector.startswith(".ls-confirm"):
        # Otherwise the next step could select the same card before the backend had replied.
        wait_until(lambda: page.evaluate(NEXT_CONTROL) != ".ls-held")
    return bool(selector)
