// Assigns cards to slots on screen. The backend sends only card names, so slots are local to the
// device. A card keeps its slot until it is removed, and a recently vacated slot is filled last.

import { getFace, PILE_SIZE } from "./cards";
import type { Position, RaceScene } from "./position";

/** For this long after a card is removed, a tap on its slot still targets that card. */
const REACTION_MS = 1000;
const SLOT_COOLDOWN_MS = 2000;

/** One copy of a card. `origin` is the element from which its first animation starts. */
export interface CardInstance {
  id: string;
  card: string;
  origin?: string;
}

interface Slot {
  instance?: CardInstance;
  lastRemoval?: { card: string; time: number; takenByRival: boolean };
}

export class CardLayout {
  readonly middle: Slot[];
  readonly hand: Slot[] = Array.from({ length: PILE_SIZE }, () => ({}));
  readonly lastTakenBySeat = new Map<number, CardInstance>();
  /** The card that a rival took just before this player tapped it. The next tap clears it. */
  missed?: { card: string; slot?: Slot };
  #heldPile: number | null = null;
  #nextId = 0;
  #tappedInstances = new Set<CardInstance>();
  #activePress?: { slot: Slot; instance?: CardInstance };

  constructor(capacity: number) {
    this.middle = Array.from({ length: capacity }, () => ({}));
  }

  recordPress(slot: Slot): void {
    this.#activePress = { slot, instance: slot.instance };
  }

  /** Returns the card that a tap on `slot` targeted, or undefined if it is no longer there. */
  resolveTap(slot: Slot, byPointer: boolean): string | undefined {
    const { instance, lastRemoval } = slot;
    const pressedInstance =
      byPointer && this.#activePress?.slot === slot ? this.#activePress.instance : undefined;
    const isRecent = lastRemoval && performance.now() - lastRemoval.time < REACTION_MS;
    const targetCard = isRecent ? lastRemoval.card : (pressedInstance ?? instance)?.card;
    this.#activePress = undefined;
    this.missed = undefined;
    if (instance && instance.card === targetCard) {
      this.#tappedInstances.add(instance);
      return targetCard;
    }
    if (targetCard && lastRemoval?.takenByRival) this.missed = { card: targetCard, slot };
    return undefined;
  }

  /** Returns the missed card if it was in `slot` and no other card has occupied `slot` since. */
  getMissedCard(slot: Slot): string | undefined {
    const { card, slot: missedSlot } = this.missed ?? {};
    const isStillEmpty = slot === missedSlot && !slot.instance && slot.lastRemoval?.card === card;
    return isStillEmpty ? card : undefined;
  }

  /** Updates the slots to match the position, moving as few cards as possible. */
  updateSlots({ middle, hand, holding }: Position, { events, seat }: RaceScene): void {
    const now = performance.now();
    const findLatestRival = (type: "card-taken" | "card-dropped", card: string) => {
      const event = events
        .filter((candidate) => candidate.type === type && candidate.card === card)
        .at(-1);
      return event && "seat" in event && event.seat !== seat ? event.seat : undefined;
    };
    const hasSwitchedPile = holding !== this.#heldPile;
    this.#heldPile = holding;
    if (hasSwitchedPile) for (const slot of this.hand) slot.instance = undefined;
    const [vacatedMiddleSlots, addedMiddleCards] = this.#diffSlots(this.middle, middle);
    const [vacatedHandSlots, addedHandCards] = this.#diffSlots(this.hand, hand ?? []);

    const removedInstances: CardInstance[] = [];
    for (const slot of [...vacatedMiddleSlots, ...vacatedHandSlots]) {
      if (!slot.instance) continue;
      const { card } = slot.instance;
      removedInstances.push(slot.instance);
      if (vacatedMiddleSlots.includes(slot))
        slot.lastRemoval = { card, time: now, takenByRival: !addedHandCards.includes(card) };
      slot.instance = undefined;
    }
    const getOrCreateInstance = (card: string, origin: string): CardInstance => {
      const index = removedInstances.findIndex((instance) => instance.card === card);
      const [movedInstance] = index < 0 ? [] : removedInstances.splice(index, 1);
      return movedInstance ?? { id: `card-${this.#nextId++}`, card, origin };
    };
    for (const card of addedHandCards.sort((a, b) => getFace(a).localeCompare(getFace(b)))) {
      const emptySlot = this.hand.find(({ instance }) => !instance);
      if (emptySlot) emptySlot.instance = getOrCreateInstance(card, `pile-${holding}`);
    }
    for (const card of addedMiddleCards) {
      const slot = this.#chooseSlot(card, now);
      if (slot)
        slot.instance = getOrCreateInstance(card, `seat-${findLatestRival("card-dropped", card)}`);
    }
    for (const instance of removedInstances) {
      const takingSeat = findLatestRival("card-taken", instance.card);
      if (takingSeat !== undefined) this.lastTakenBySeat.set(takingSeat, instance);
    }
    this.#tappedInstances.clear();
  }

  /** Returns the slots to vacate and the `cards` that have no slot yet. */
  #diffSlots(slots: readonly Slot[], cards: readonly string[]): [Slot[], string[]] {
    // Among duplicates, a tapped copy is removed first, and a copy that is being pressed last.
    const getRemovalPriority = ({ instance }: Slot) =>
      instance && this.#tappedInstances.has(instance)
        ? 1
        : -Number(instance === this.#activePress?.instance);
    const unassignedCards = [...cards];
    const vacatedSlots = slots
      .filter(({ instance }) => instance)
      .sort((a, b) => getRemovalPriority(a) - getRemovalPriority(b))
      .filter(({ instance }) => {
        const index = unassignedCards.indexOf(instance?.card ?? "");
        if (index >= 0) unassignedCards.splice(index, 1);
        return index < 0;
      });
    return [vacatedSlots, unassignedCards];
  }

  #chooseSlot(card: string, now: number): Slot | undefined {
    const emptySlots = this.middle.filter(({ instance }) => !instance);
    const getCooldown = ({ lastRemoval }: Slot) =>
      lastRemoval ? Math.max(0, lastRemoval.time + SLOT_COOLDOWN_MS - now) : 0;
    const previousSlot = emptySlots.find(
      (slot) => getCooldown(slot) > 0 && slot.lastRemoval?.card === card,
    );
    return previousSlot ?? emptySlots.sort((a, b) => getCooldown(a) - getCooldown(b))[0];
  }
}
