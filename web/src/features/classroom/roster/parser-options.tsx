// Controls that override the roster parser's sheet, heading row, column and encoding.
import type { RosterBody } from "../../../api/requests.generated";
import type { Column, Roster } from "../../../api/wire.generated";
import { Select } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";

export type ParserOverrides = Omit<RosterBody, "file">;

type Encoding = NonNullable<ParserOverrides["encoding"]>;

/** Each label shows sample characters of its encoding. */
const ENCODING_LABELS: Record<Encoding, string> = {
  cp1252: "Windows (ã é ñ)",
  "mac-roman": "Mac (ã é ñ)",
  cp850: "DOS (ã é ñ)",
  cp1250: "Windows (ł č ő)",
  cp1251: "Кириллица",
  cp1253: "Ελληνικά",
  cp1255: "עברית",
  cp1256: "العربية",
  cp932: "日本語",
  gb18030: "中文",
  cp949: "한국어",
};

interface Props {
  roster: Roster;
  overrides: ParserOverrides;
  isFile: boolean;
  onChange: (overrides: ParserOverrides) => void;
}

/** Changing an override resets the overrides that depend on it. */
export function ParserOptions({ roster, overrides, isFile, onChange }: Props) {
  const t = useTranslate();
  const { columns, top_rows, sheets } = roster;
  const formatColumn = ({ heading, sample }: Column) =>
    `${heading}: ${sample.slice(0, 2).join(", ")}`;
  const getRowText = (rowNumber: number) =>
    top_rows.find(({ row }) => row === rowNumber)?.text ?? "";
  return (
    <>
      {sheets.length > 1 && (
        <Select
          label={t("roster-sheet")}
          value={roster.sheet}
          values={[...sheets.keys()]}
          text={(sheetIndex) => sheets[sheetIndex] ?? ""}
          onChange={(sheetIndex) => onChange({ sheet: sheetIndex })}
        />
      )}
      {roster.column === null && (
        <p class="problem" role="alert">
          {t(columns.length > 0 ? "class-list-ambiguous" : "refused-roster-empty")}
        </p>
      )}
      {columns.length > (roster.column === null ? 0 : 1) && (
        <Select
          label={t("class-list-column")}
          value={columns.find(({ index }) => index === roster.column) ?? null}
          values={roster.column === null ? [null, ...columns] : columns}
          text={(column) => (column ? formatColumn(column) : "…")}
          onChange={(column) => onChange({ ...overrides, column: column?.index ?? null })}
        />
      )}
      <details>
        <summary>{t("roster-adjust")}</summary>
        <Select
          label={t("roster-heading-row")}
          value={roster.heading_row}
          values={[0, ...top_rows.map(({ row }) => row)]}
          text={(row) =>
            row ? t("roster-row", { row, text: getRowText(row) }) : t("roster-no-headings")
          }
          onChange={(heading_row) => onChange({ ...overrides, heading_row, column: null })}
        />
        {isFile && (
          <Select<Encoding | null>
            label={t("roster-encoding")}
            value={overrides.encoding ?? null}
            values={[null, ...(Object.keys(ENCODING_LABELS) as Encoding[])]}
            text={(name) => (name ? ENCODING_LABELS[name] : t("roster-encoding-guess"))}
            onChange={(name) => onChange({ ...overrides, encoding: name, column: null })}
          />
        )}
      </details>
    </>
  );
}
