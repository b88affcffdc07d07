// Each player's notes: the price, sale and profit of each product, and the final score.

import "./notes.css";
import { useTranslate } from "../../ui/i18n";
import { range } from "../../ui/range";
import { getSeatName } from "../contract";
import { Picture } from "./pictures";
import { SeatTag } from "./pieces";
import {
  computeTotals,
  type DealsScene,
  findChallenge,
  findProduct,
  formatMoney,
  formatProductLabel,
  formatSignedMoney,
} from "./scene";
import type { Shop } from "./types.generated";

const COLUMNS = ["paid", "sold", "profit"];

export function Notes({ scene }: { scene: DealsScene }) {
  return (
    <div class="gd-sheets" data-count={scene.seats.length}>
      {scene.view.shops.map((shop, seat) => (
        <div key={seat} class={`gd-sheet ${seat === scene.seat ? "gd-mine" : ""}`}>
          <SeatTag scene={scene} seat={seat} />
          <Sheet scene={scene} seat={seat} shop={shop} />
          {scene.result && <ScoreBreakdown scene={scene} shop={shop} />}
        </div>
      ))}
    </div>
  );
}

function Sheet({ scene, seat, shop }: { scene: DealsScene; seat: number; shop: Shop }) {
  const t = useTranslate();
  const { pack, view, result } = scene;
  const { paid, sales, profit } = computeTotals(shop);
  const blankRowCount = view.phase === "buying" && !result ? view.rounds - shop.notes.length : 0;
  const getLabel = (product: number) => formatProductLabel(pack, product, t);
  return (
    <table aria-label={getSeatName(scene, seat)}>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{t("deals-notes-product")}</span>
          </th>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t(`deals-notes-${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {shop.notes.map(({ product, price, check }) => (
          <tr key={product}>
            <th scope="row" aria-label={getLabel(product)} title={getLabel(product)}>
              <Picture name={findProduct(pack, product)?.picture ?? ""} />
              {product}
            </th>
            <td>{price}</td>
            <td>{check}</td>
            <Profit amount={check === null ? null : check - price} />
          </tr>
        ))}
        {range(blankRowCount).map((rowIndex) => (
          <tr key={`blank-${rowIndex}`}>
            <td colSpan={4} />
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("deals-notes-total")}</th>
          <td>{paid}</td>
          <td>{sales || null}</td>
          <Profit amount={sales ? profit : null} />
        </tr>
      </tfoot>
    </table>
  );
}

function Profit({ amount }: { amount: number | null }) {
  if (amount === null) return <td />;
  return (
    <td class={amount < 0 ? "gd-loss" : "gd-gain"}>
      {amount < 0 ? `−${-amount}` : amount && `+${amount}`}
    </td>
  );
}

/** Itemizes the score. Any remainder is the value of the unsold products in a stopped game. */
function ScoreBreakdown({ scene, shop }: { scene: DealsScene; shop: Shop }) {
  const t = useTranslate();
  const { cash, challenge, score } = shop;
  const { sales } = computeTotals(shop);
  const card = findChallenge(scene.pack, challenge?.card);
  const unsoldValue = score - cash - sales - (challenge?.amount ?? 0);
  const renderLine = (label: string, amount: string) => (
    <div>
      <dt>{label}</dt>
      <dd>{amount}</dd>
    </div>
  );
  return (
    <dl class="gd-reckoning">
      {renderLine(t("deals-notes-cash"), formatMoney(cash, t))}
      {renderLine(t("deals-checks"), formatSignedMoney(sales, t))}
      {unsoldValue > 0 && renderLine(t("deals-notes-unsold"), formatSignedMoney(unsoldValue, t))}
      {card && challenge && renderLine(t.card(card.name), formatSignedMoney(challenge.amount, t))}
      {renderLine(t("deals-notes-score"), formatMoney(score, t))}
    </dl>
  );
}
