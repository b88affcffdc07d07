import { expect, test } from "vitest";
import type { SlipColumn, SlipRound } from "../../../games/projector-contract";
import { getFieldText, parseItems, parseSlip } from "./slip-fields";

const buildColumn = (id: string, choices: (number | string)[], multiple = false) =>
  ({ id, label: id, multiple, getChoices: () => choices }) as SlipColumn;

const PRICE = buildColumn("price", [5, 10]);
const COINS = buildColumn("coins", [1, 5, 10], true);
const CARDS = buildColumn("cards", ["A", "B"], true);
const ROUND = {
  columns: [PRICE, COINS, CARDS],
  formatMove: ({ price, coins }) => `${price} ${coins}`,
} as SlipRound;

test.each([
  ["1010", COINS, ["10", "10"]],
  ["5 + 1", COINS, ["5", "1"]],
  ["37", COINS, ["37"]],
  ["510", PRICE, ["510"]],
  ["ba", CARDS, ["B", "A"]],
])("parseItems parses %s", (text, column, expected) => {
  expect(parseItems(text, column, 0)).toEqual(expected);
});

test("only a single-value field with exactly one choice has a default", () => {
  const columns = [buildColumn("a", [5]), buildColumn("b", [5], true), buildColumn("c", []), PRICE];
  expect(columns.map((column) => getFieldText(undefined, column, 0))).toEqual(["5", "", "", ""]);
});

test("a cleared field does not revert to its default", () => {
  expect(getFieldText({ price: "" }, buildColumn("price", [5]), 0)).toBe("");
});

test("parseSlip returns a complete slip", () => {
  const slip = parseSlip(ROUND, { price: "10", coins: "51", cards: "a" }, 2);
  expect(slip).toEqual({ seat: 2, move: "10 5,1", cards: ["A"] });
});

test.each(["", "5 10"])("parseSlip returns the price column if its text is %j", (price) => {
  expect(parseSlip(ROUND, { price }, 0)).toBe(PRICE);
});
