// The weather card, with an optional preview of a plan's sales.

import "./weather.css";
import { useTranslate } from "../../ui/i18n";
import { formatCents, formatTemperature, getProfit, getSignSymbol } from "./amounts";
import { Amount, Profit } from "./cards";
import { Picture } from "./pictures";
import type { Sales, WeatherCard } from "./types.generated";

interface Props {
  card: WeatherCard | undefined;
  title: string;
  /** The 1-based row that became the day's weather. */
  actualRow?: number;
  /** Narrow enough for two side by side on a phone. */
  small?: boolean;
  arrow?: boolean;
  /** The plan's sales for each row. Empty while the plan is incomplete. */
  preview?: readonly Sales[];
}

export function WeatherFace({ card, title, actualRow, small, arrow, preview }: Props) {
  const t = useTranslate();
  const labelClass = small ? "unseen" : undefined;
  return (
    <div class={`ls-card ls-weather ${small ? "ls-small" : ""}`}>
      <table aria-label={title}>
        <thead>
          <tr>
            <th scope="col" colSpan={2} class="ls-weather-title">
              {title}
            </th>
            <th scope="col">
              {small && <Picture name="customer" />}
              <span class={labelClass}>{t("stand-customers")}</span>
            </th>
            <th scope="col">
              {small && <Picture name="tag" />}
              <span class={labelClass}>{t("stand-pay-up-to")}</span>
            </th>
            {preview &&
              ["stand-would-sell", "stand-profit"].map((id) => (
                <th key={id} scope="col" class="ls-preview">
                  {t(id)}
                </th>
              ))}
          </tr>
        </thead>
        <tbody>
          {card?.rows.map((row, index) => (
            <tr
              key={index}
              class={`ls-sky-${row.sky} ${index + 1 === actualRow ? "ls-picked" : ""}`}
              aria-current={index + 1 === actualRow || undefined}
            >
              <th scope="row">
                {arrow && index + 1 === card.arrow && <Picture name="arrow" />}
                <Picture name={row.sky} />
                <span class={labelClass}>{t(`stand-sky-${row.sky}`)}</span>
              </th>
              <td class="ls-degrees">{formatTemperature(row, t)}</td>
              <td>
                {!small && <Picture name="customer" />}
                {row.customers}
                <CustomerDelta from={row.customers} to={preview?.[index]?.customers} />
              </td>
              <td>{preview ? <Amount amount={row.demand} /> : formatCents(row.demand, t)}</td>
              {preview && <PreviewCells sales={preview[index]} />}
            </tr>
          ))}
        </tbody>
      </table>
      {arrow && card && <span class="unseen">{t("stand-arrow-row", { row: card.arrow })}</span>}
    </div>
  );
}

function PreviewCells({ sales }: { sales: Sales | undefined }) {
  return (
    <>
      <td class="ls-preview">
        {sales && <Picture name="cup" />}
        {sales?.sold ?? "·"}
      </td>
      <td class="ls-preview">{sales ? <Profit amount={getProfit(sales)} /> : "·"}</td>
    </>
  );
}

/** Shows how the plan's signs, price and dollar cards change the number of customers. */
function CustomerDelta({ from, to = from }: { from: number; to?: number }) {
  if (to === from) return null;
  return (
    <b class={`ls-swing ${to < from ? "ls-loss" : "ls-gain"}`}>
      {getSignSymbol(to - from)}
      {Math.abs(to - from)}
    </b>
  );
}
