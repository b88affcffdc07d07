// Formatting and input of lesson dates, which are calendar days without a time zone.
import type { Translate } from "../../ui/i18n";

const createDateFormatter = (options: Intl.DateTimeFormatOptions) => (date: string, t: Translate) =>
  new Date(`${date}T12:00`).toLocaleDateString(t.language, options);

export const formatDate = createDateFormatter({ dateStyle: "medium" });
export const formatShortDate = createDateFormatter({ day: "numeric", month: "short" });

interface Props {
  label: string;
  value: string;
  onChange(date: string): void;
}

/** `onChange` receives an empty string while the date is incomplete. */
export function DateField({ label, value, onChange }: Props) {
  return (
    <label class="field">
      {label}
      <input
        type="date"
        class="input"
        max="9999-12-31"
        defaultValue={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
