// A row of headline statistics. A screen reader reads each value with its label.
import type { Phrase, Stat } from "../../../api/wire.generated";
import { useTranslate } from "../../../ui/i18n";
import { formatAmount, formatPhrase } from "./format";

export type StatItem = Omit<Stat, "label"> & { label: string | Phrase };

export function Stats({ stats }: { stats: readonly StatItem[] }) {
  const t = useTranslate();
  return (
    <ul class="plain-list debrief-stats">
      {stats.map(({ value, unit, label }, index) => (
        <li key={index} class="panel">
          <b>{formatAmount(value, unit, t)}</b>{" "}
          <span>{typeof label === "string" ? label : formatPhrase(label, t)}</span>
        </li>
      ))}
    </ul>
  );
}
