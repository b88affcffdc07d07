// The editable preview of a parsed roster.
import { useState } from "preact/hooks";
import { serverInfo } from "../../../api/server-info";
import type { RosterEntry } from "../../../api/wire.generated";
import { Button } from "../../../ui/button";
import { Form, TextField } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";

/** The list of excluded rows starts expanded if it has at most this many. */
const MAX_EXPANDED_ROWS = 10;

interface NameEdit {
  isIncluded?: boolean;
  name?: string;
}

/** `changes` is keyed by the parsed text, so edits survive parsing the roster again. */
export interface RosterEdits {
  changes: Readonly<Record<string, NameEdit>>;
  added: readonly string[];
}

export const NO_EDITS: RosterEdits = { changes: {}, added: [] };

interface NameRow extends Pick<RosterEntry, "row" | "left_out">, Required<NameEdit> {
  key: string;
  isTooLong: boolean;
  isCounted: boolean;
}

function buildRows(entries: readonly RosterEntry[], { changes, added }: RosterEdits) {
  const occurrenceCounts = new Map<string, number>();
  const addedEntries = added.map((text) => ({ row: 0, text, left_out: null }));
  return [...entries, ...addedEntries].map(({ row, text, left_out }): NameRow => {
    occurrenceCounts.set(text, (occurrenceCounts.get(text) ?? 0) + 1);
    const key = `${occurrenceCounts.get(text)} ${text}`;
    const { isIncluded = !left_out, name = text } = changes[key] ?? {};
    const isTooLong = isIncluded && [...name.trim()].length > serverInfo.value.name_length;
    const isCounted = isIncluded && name.trim() !== "";
    return { key, row, left_out, isIncluded, name, isTooLong, isCounted };
  });
}

/** Returns null if an included name is too long, since names are never truncated. */
export function getIncludedNames(entries: readonly RosterEntry[], edits: RosterEdits) {
  const rows = buildRows(entries, edits).filter(({ isCounted }) => isCounted);
  return rows.some(({ isTooLong }) => isTooLong) ? null : rows.map(({ name }) => name.trim());
}

interface Props {
  entries: readonly RosterEntry[];
  edits: RosterEdits;
  onEdit: (edits: RosterEdits) => void;
}

export function RosterPreview({ entries, edits, onEdit }: Props) {
  const t = useTranslate();
  const [newName, setNewName] = useState("");
  const nameRows = buildRows(entries, edits);
  const detectedRows = nameRows.filter(({ left_out }) => !left_out);
  // Sort rows that may be pupils before title rows and blank rows.
  const getSortRank = ({ left_out }: NameRow) =>
    Number(left_out === "title" || left_out === "no-name");
  const excludedRows = nameRows
    .filter(({ left_out }) => left_out)
    .sort((a, b) => getSortRank(a) - getSortRank(b));
  const leftOutCount = excludedRows.filter(({ isCounted }) => !isCounted).length;
  const renderRow = (nameRow: NameRow, index: number) => (
    <NameRowEditor
      key={nameRow.key}
      nameRow={nameRow}
      number={index + 1 + (nameRow.left_out ? detectedRows.length : 0)}
      onChange={(edit) => {
        const mergedEdit = { ...edits.changes[nameRow.key], ...edit };
        onEdit({ ...edits, changes: { ...edits.changes, [nameRow.key]: mergedEdit } });
      }}
    />
  );
  const addName = () => {
    if (newName.trim()) onEdit({ ...edits, added: [...edits.added, newName.trim()] });
    setNewName("");
  };
  return (
    <>
      <b role="status">
        {t("class-list-count", { count: nameRows.filter(({ isCounted }) => isCounted).length })}
      </b>
      <ul class="plain-list class-names">{detectedRows.map(renderRow)}</ul>
      <Form class="class-list-add" onSubmit={addName}>
        <TextField label={t("roster-add")} value={newName} onChange={setNewName} />
        <Button submit icon="plus" label={t("roster-add-button")} />
      </Form>
      {excludedRows.length > 0 && (
        <details open={excludedRows.length <= MAX_EXPANDED_ROWS || detectedRows.length === 0}>
          <summary>{t("roster-left-out", { count: leftOutCount })}</summary>
          <ul class="plain-list class-left-out">{excludedRows.map(renderRow)}</ul>
        </details>
      )}
    </>
  );
}

function NameRowEditor(props: {
  nameRow: NameRow;
  number: number;
  onChange(edit: NameEdit): void;
}) {
  const t = useTranslate();
  const { nameRow, number, onChange } = props;
  return (
    <li class={nameRow.isIncluded ? "class-list-line" : "class-list-line unticked"}>
      <label>
        <input
          type="checkbox"
          aria-label={t("roster-include", { name: nameRow.name })}
          checked={nameRow.isIncluded}
          onChange={({ currentTarget }) => onChange({ isIncluded: currentTarget.checked })}
        />
      </label>
      <input
        class="input"
        dir="auto"
        autocomplete="off"
        aria-label={t("roster-name", { number })}
        aria-invalid={nameRow.isTooLong}
        value={nameRow.name}
        onInput={({ currentTarget }) => onChange({ name: currentTarget.value })}
      />
      {nameRow.left_out && (
        <small class="soft">
          {t("roster-row", { row: nameRow.row, text: t(`roster-left-out-${nameRow.left_out}`) })}
        </small>
      )}
      {nameRow.isTooLong && (
        <small class="problem" role="alert">
          {t("refused-name-too-long", { longest: serverInfo.value.name_length })}
        </small>
      )}
    </li>
  );
}
