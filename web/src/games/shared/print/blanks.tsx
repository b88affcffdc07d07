// Printable forms for players to fill in, and the layout of the rules sheet.
import "./blanks.css";
import type { ComponentChildren } from "preact";
import { useTranslate } from "../../../ui/i18n";
import { type RuleTopic, RuleTopics } from "../rules";
import { generateItems, type Pieces, type PrintOrder, WHOLE_PAGE } from "./contract";

interface SlipProps {
  team: number;
  /** The day or round that the slip is for. */
  roundLabel: string;
  /** The label of each box. A box fits a number that is legible across a classroom. */
  boxes: readonly ComponentChildren[];
  note?: string;
}

export function Slip({ team, roundLabel, boxes, note }: SlipProps) {
  return (
    <div class="print-slip">
      <p class="print-slip-top">
        <b>{useTranslate()("paper-team", { number: team })}</b>
        {roundLabel}
      </p>
      <div class="print-boxes">
        {boxes.map((label, index) => (
          <p key={index}>{label}</p>
        ))}
      </div>
      {note && <p>{note}</p>}
    </div>
  );
}

interface NotesProps {
  title: string;
  columns: readonly string[];
  /** The heading of each row. */
  rows: readonly string[];
  /** The labels of the final score's terms, followed by that of the total. */
  sum: readonly string[];
}

export function BlankNotes({ title, columns, rows, sum }: NotesProps) {
  return (
    <div class="print-notes">
      <p class="print-notes-top">
        <b>{title}</b>
        <span>{useTranslate()("paper-name")}</span>
      </p>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {generateItems(columns.length - 1, (column) => (
                <td key={column} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="print-sum">
        {sum.map((term) => (
          <p key={term}>{term}</p>
        ))}
      </div>
    </div>
  );
}

/** Returns the rules sheet, on which the topic of `setUp` follows the first of `topics`. */
export function createRulesSheet(
  { game, t }: PrintOrder<unknown>,
  topics: readonly RuleTopic[],
  setUp: Pick<RuleTopic, "heading" | "text">,
): Pieces {
  const sheetTopics = [...topics.slice(0, 1), { id: "paper-set-up", ...setUp }, ...topics.slice(1)];
  const sheet = (
    <div class="print-rules">
      <h2>{t(`${game}-name`)}</h2>
      <RuleTopics game={game} topics={sheetTopics} Heading="h3" topicClass="print-topic" />
    </div>
  );
  return { part: "rules", size: WHOLE_PAGE, faces: [sheet] };
}

/** Reduces the font size of `text` longer than `maxLength` characters, so that it fits its card. */
export const getFittedStyle = (text: string, maxLength: number) => ({
  fontSize: `${Math.min(1, Math.sqrt(maxLength / Math.max(text.length, 1)))}em`,
});
