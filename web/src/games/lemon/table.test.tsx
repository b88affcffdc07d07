// Taps on the race's table while the view changes under them.

import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type Translate, TranslateContext } from "../../ui/i18n";
import { createReplayScene } from "../replay-scene";
import type { RaceProps } from "./position";
import { Table } from "./table";

vi.mock("../../ui/sound");

const SLOT_COOLDOWN_MS = 2000;
const MIDDLE = ["2C", "3C", "4C", "5C"];

const t = Object.assign((id: string, details = {}) => [id, ...Object.values(details)].join(" "), {
  language: "en",
  list: String,
}) as unknown as Translate;

const container = document.body.appendChild(document.createElement("div"));
const play = vi.fn<RaceProps["play"]>(async () => null);
let now = 0;

beforeEach(() => {
  play.mockClear();
  vi.spyOn(performance, "now").mockImplementation(() => now);
  for (const dimension of ["clientWidth", "clientHeight"] as const)
    vi.spyOn(HTMLElement.prototype, dimension, "get").mockReturnValue(600);
});

afterEach(() => {
  act(() => render(null, container));
  vi.restoreAllMocks();
});

/** Renders seat 0's table, on which both seats hold their first pile. */
function renderTable(middle: string[], hand: string[], rivalCardCount = 4, pending: string[] = []) {
  const racers = [hand.length, rivalCardCount].map((cards, side) => ({ side, holding: 1, cards }));
  const view = { seat: 0, middle, hand, racers, sides: [[null], [null]], face_down: [] };
  const position = { game: "lemon", seat: 0, options: {}, pack: null, view, events: [] };
  const race = {
    ...createReplayScene(position, ["Ana", "Ben"]),
    mode: "play",
    moves: [...hand.map((card) => `drop ${card}`), ...middle.map((card) => `take ${card}`)],
    pending: pending.map((move) => ({ move })),
    play,
    preview: null,
  } as RaceProps;
  const table = (
    <TranslateContext value={t}>
      <Table {...race} />
    </TranslateContext>
  );
  act(() => render(table, container));
}

const findSlots = (move: string) => [
  ...container.querySelectorAll<HTMLElement>(`[data-move="${move}"]`),
];

const dispatch = (slot: HTMLElement | undefined, type: "pointerdown" | "click") =>
  act(() => void slot?.dispatchEvent(new PointerEvent(type, { detail: 1 })));

const getPlayedMoves = () => play.mock.calls.map(([move]) => move);

test("a rival's swap moves no other card, and does not cancel a press", () => {
  const hand = ["7C", "8C", "9C"];
  renderTable([...MIDDLE, "6C"], hand);
  const moves = ["take 3C", "take 4C", "take 5C", "take 6C"];
  const slots = moves.flatMap(findSlots);
  dispatch(slots[1], "pointerdown");
  renderTable(["3C", "4C", "5C", "6C", "KD"], hand);
  expect(slots.map((slot) => slot.dataset.move)).toEqual(moves);
  dispatch(slots[1], "click");
  expect(getPlayedMoves()).toEqual(["take 4C"]);
});

test("a slot that a rival has just emptied is not the next to be filled", () => {
  const hand = ["6C", "7C", "8C", "9C"];
  renderTable(MIDDLE, hand);
  const [slot] = findSlots("take 2C");
  renderTable([...MIDDLE, "KD"], hand, 3);
  renderTable(["3C", "4C", "5C", "KD"], hand);
  renderTable(["3C", "4C", "5C", "KD", "QD"], hand, 3);
  expect(findSlots("take QD")).toHaveLength(1);
  expect(slot?.isConnected).toBe(true);
  expect(slot?.dataset.move).toBeUndefined();
});

test("a press never takes another card that has landed in its slot", () => {
  const hand = ["7C", "8C", "9C"];
  renderTable([...MIDDLE, "6C", "KD"], hand, 3);
  const [slot] = findSlots("take 2C");
  dispatch(slot, "pointerdown");
  renderTable(["3C", "4C", "5C", "6C", "KD"], hand);
  now += SLOT_COOLDOWN_MS;
  renderTable(["3C", "4C", "5C", "6C", "KD", "QD"], hand, 3);
  expect(slot?.dataset.move).toBe("take QD");
  dispatch(slot, "click");
  expect(getPlayedMoves()).toEqual([]);
  expect(container.textContent).toContain("race-missed card-suited 2 C");
  expect(container.querySelector(".missed")).toBeNull();
});

test.each([
  ["drop wild", 0],
  ["drop wild", 1],
  ["take red-5", 0],
  ["take red-5", 1],
])("a double tap on '%s' moves copy %i of two, once", (move, tappedIndex) => {
  const [middle, hand] = [
    ["red-5", "blue-1", "red-5", "blue-2", "green-3"],
    ["wild", "red-9", "wild"],
  ];
  renderTable(middle, hand);
  const slots = findSlots(move);
  expect(slots).toHaveLength(2);
  for (let tapCount = 0; tapCount < 2; tapCount++) {
    dispatch(slots[tappedIndex], "pointerdown");
    dispatch(slots[tappedIndex], "click");
    renderTable(middle, hand, 4, getPlayedMoves());
  }
  expect(getPlayedMoves()).toEqual([move]);
  expect(slots.map((slot) => slot.dataset.move === move)).toEqual([
    tappedIndex !== 0,
    tappedIndex !== 1,
  ]);
  expect(container.querySelector(".missed")).toBeNull();
});
