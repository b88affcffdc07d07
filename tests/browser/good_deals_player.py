"""Plays Good Deals through its real controls, in any language."""

# The control to use next: open with A$5 over the least, then pass, and sell the highest number.
NEXT_CONTROL = """(() => {
  const ready = (selector) => {
    const found = document.querySelector(selector);
    return found?.offsetParent && found.getAttribute("aria-disabled") !== "true" ? selector : null;
  };
  const untouched = document.querySelector(".gd-less[aria-disabled=true]");
  return (
    ready(".outcome-buttons > .primary") ??
    ready(".cover > .primary") ??
    ready(".gd-pass") ??
    (ready(".gd-offer") && ((untouched && ready(".gd-add:nth-of-type(3)")) || ".gd-offer")) ??
    ready(".gd-sell") ??
    ready(".gd-hand > :last-child")
  );
})()"""


def find_next_control(page):
    return page.evaluate(NEXT_CONTROL)


def take_step(page):
    """Make at most one move, or dismiss an outcome or a cover. False if there was nothing to do."""
    control = find_next_control(page)
    if control:
        page.click(control)
    return bool(control)
