// The table of spending and earnings that exit questions refer to.
import type { Takings } from "../../api/wire.generated";
import { useTranslate } from "../../ui/i18n";
import { formatExercisePhrase, formatMoney } from "./format";

export function TakingsTable({ takings }: { takings: readonly Takings[] }) {
  const t = useTranslate();
  return (
    <table class="sums-table">
      <thead>
        <tr>
          <td />
          <th scope="col">{t("sums-spent")}</th>
          <th scope="col">{t("sums-earned")}</th>
        </tr>
      </thead>
      <tbody>
        {takings.map(({ title, spent, earned }, index) => (
          <tr key={index}>
            <th scope="row">{formatExercisePhrase(title, t)}</th>
            <td>{formatMoney(spent, t)}</td>
            <td>{formatMoney(earned, t)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
