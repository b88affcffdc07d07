"""Plays Lemon and Limonada through the page's own controls, in any language."""

# The cards that it has seen are stored on `window`. Random choices prevent endless cycles.
_CHOOSE = r"""(() => {
  const race = document.querySelector('.race[aria-busy="false"]');
  if (!race) return null;
  const moves = (where) =>
    [...race.querySelectorAll(`${where}[data-move]`)].map((button) => button.dataset.move);
  const offered = moves('[aria-disabled="false"]');
  const shout = offered.find((move) => /^(call|uno|catch)/.test(move));
  if (shout || !offered.length) return shout;

  const mind = (window.lemonPlayer ??= { piles: {}, rngState: 1 });
  const random = () => (mind.rngState = (mind.rngState * 16807) % 2147483647) / 2147483647;
  const any = (items) => items[Math.floor(random() * items.length)];
  const named = (where) => moves(where).map((move) => move.split(" ")[1]);
  const [hand, middle] = [named(".race-hand "), named(".race-middle ")];
  const [held] = named(".race-piles .held");
  const free = named('.race-piles [aria-disabled="false"]');
  for (const pile of named(".race-piles .done")) delete mind.piles[pile];
  if (held) mind.piles[held] = hand;

  const face = (card) => card.replace(/^(red|yellow|green|blue)-|[CDHS]$/, "");
  const matching = (cards, aim) =>
    cards
      .filter((card, at) => /^wild/.test(card) || cards.indexOf(card) === at)
      .filter((card) => face(card) === aim);
  const inReach = [...middle, ...Object.values(mind.piles).flat()];
  const choices = Object.entries(mind.piles).flatMap(([pile, cards]) =>
    cards.map(face).map((aim) => {
      const worth = 2 * matching(inReach, aim).length + matching(cards, aim).length;
      return { pile, aim, worth };
    }),
  );
  const aims = {};
  for (const { pile, aim } of choices.sort((a, b) => b.worth - a.worth)) {
    if (!aims[pile] && !Object.values(aims).includes(aim)) aims[pile] = aim;
  }
  const wants = (pile, card) => {
    const cards = mind.piles[pile] ?? [];
    return matching([...cards, card], aims[pile]).length > matching(cards, aims[pile]).length;
  };
  const elsewhere = (card) => free.some((pile) => wants(pile, card));
  const wanted = middle.find((card) => wants(held, card));
  if (held && hand.length < 4) {
    const spare = middle.filter((card) => card !== mind.dropped);
    return `take ${wanted ?? any(spare) ?? middle[0]}`;
  }
  const strays = [...hand];
  for (const card of matching(hand, aims[held])) strays.splice(strays.indexOf(card), 1);
  const drop = (card) => `drop ${(mind.dropped = card)}`;
  if (wanted) return drop(strays.find(elsewhere) ?? any(strays));
  const next =
    free.find((pile) => middle.some((card) => wants(pile, card))) ??
    free.find((pile) => !mind.piles[pile]);
  if (next) return `look ${next}`;
  if (strays.some(elsewhere)) return drop(strays.find(elsewhere));
  if (free.length && (!held || random() < 0.5)) return `look ${any(free)}`;
  // Now and then it lets a kept card go, in case a rival is waiting for it.
  return held ? drop(any(random() < 0.15 ? hand : strays)) : null;
})()"""


def choose_move(page):
    """A sensible move among those on offer, or None."""
    return page.evaluate(_CHOOSE)


def take_step(page):
    move = choose_move(page)
    if move:
        # A rival may take the card or end the game first, and then the click has no target.
        button = f'[data-move="{move}"]'
        page.click(f".race {button}, .race:not(:has({button})) .race-rivals")
    return bool(move)
