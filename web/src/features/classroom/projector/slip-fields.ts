// Parses and formats the text fields of a team's slip.
import type { Slip } from "../../../api/requests.generated";
import type { SlipColumn, SlipRound } from "../../../games/projector-contract";

/** The raw text of each field, by column id. */
export type SlipFields = Readonly<Record<string, string>>;

export const isLetterColumn = ({ id }: SlipColumn) => id === "cards";

/** Separators are optional where the choices are unambiguous: "1010" parses as 10 and 10. */
export function parseItems(text: string, column: SlipColumn, seat: number): string[] {
  const tokens =
    text.toUpperCase().match(isLetterColumn(column) ? /[^\s+,-]+/g : /[1-9]\d*/g) ?? [];
  const choices = column.getChoices(seat).map(String);
  const choicePattern = choices.sort((a, b) => b.length - a.length).join("|");
  return tokens.flatMap((token) =>
    column.multiple && new RegExp(`^(${choicePattern})+$`).test(token)
      ? (token.match(new RegExp(choicePattern, "g")) ?? [])
      : [token.slice(0, 4)],
  );
}

export const formatItems = (items: readonly (string | number)[]) => items.join(" + ");

/** A single-value field with only one choice defaults to that choice. */
export function getFieldText(fields: SlipFields | undefined, column: SlipColumn, seat: number) {
  const choices = column.getChoices(seat);
  const defaultText = !column.multiple && choices.length === 1 ? String(choices[0]) : "";
  return fields?.[column.id] ?? defaultText;
}

/** Returns the slip, or the first single-value column that does not have exactly one item. */
export function parseSlip(
  round: SlipRound,
  fields: SlipFields | undefined,
  seat: number,
): Slip | SlipColumn {
  const { columns } = round;
  const parseField = (column: SlipColumn) =>
    parseItems(getFieldText(fields, column, seat), column, seat);
  const items = Object.fromEntries(columns.map((column) => [column.id, parseField(column)]));
  const incompleteColumn = columns.find(({ id, multiple }) => !multiple && items[id]?.length !== 1);
  return incompleteColumn ?? { seat, move: round.formatMove(items), cards: items.cards ?? [] };
}
