// Illustrations for the coach's hints and reviews.

import "./coaching.css";
import type { Phrase } from "../../api/wire.generated";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { Strip } from "../../ui/strip";
import type { ChoiceProps, MoveProps } from "../contract";
import { Coin, DollarFace, PriceFace } from "./cards";
import { Picture, type PictureName, Pictures } from "./pictures";
import { countCups, findDollarCard } from "./scene";
import type { StandPack, StandView } from "./types.generated";

type PlanPart = "cups" | "signs" | "price";

const MAX_PICTURES = 24;
const ALL_PARTS: readonly PlanPart[] = ["cups", "signs", "price"];
/** The parts of a plan to illustrate for each type of mistake. */
const PARTS_BY_MISTAKE: Readonly<Record<string, readonly PlanPart[]>> = {
  waste: ["cups"],
  stock: ["cups"],
  overpaying: ["cups"],
  advertising: ["signs"],
  overpricing: ["price"],
  underpricing: ["price"],
  risk: ["cups", "signs"],
  cash: ["cups", "signs"],
};

const parseNumbersAfter = (keyword: string, move: string) =>
  (new RegExp(`${keyword}((?: \\d+)+)`).exec(move)?.[1] ?? "").split(" ").slice(1).map(Number);

function PictureCount({ name, count }: { name: PictureName; count: number }) {
  const pictures = <Pictures name={name} count={Math.min(count, MAX_PICTURES)} />;
  return (
    <span class="ls-crowd">
      <b>{count}</b>
      <span>{count ? pictures : <ZeroPicture name={name} />}</span>
    </span>
  );
}

const ZeroPicture = ({ name }: { name: PictureName }) => (
  <span class="ls-none">
    <Picture name={name} />
  </span>
);

interface PlanProps extends Omit<MoveProps<StandView, StandPack>, "view"> {
  parts?: readonly PlanPart[];
}

export function Move({ move, pack, parts = ALL_PARTS }: PlanProps) {
  const [dollar] = parseNumbersAfter("dollar", move);
  if (dollar !== undefined) return <DollarFace card={findDollarCard(pack, dollar)} small />;
  if (move === "buy")
    return (
      <span class="ls-outlay">
        <Picture name="coins" />
        <Icon name="next" />
        <Picture name="bill" />
      </span>
    );
  const [cups, signs] = [parseNumbersAfter("cups", move), parseNumbersAfter("signs", move)];
  const price = pack.price.find(({ cents }) => cents === parseNumbersAfter("price", move)[0]);
  const renderCoins = (amounts: number[]) =>
    amounts.map((cents, index) => <Coin key={index} amount={cents} />);
  return (
    <>
      {parts.includes("cups") && (
        <span class="ls-outlay">
          <PictureCount name="cup" count={countCups(pack, cups)} />
          {renderCoins(cups)}
        </span>
      )}
      {parts.includes("signs") && (signs.length > 0 || parts.length === 1) && (
        <span class="ls-outlay">
          {signs.length ? <Picture name="sign" /> : <ZeroPicture name="sign" />}
          {renderCoins(signs)}
        </span>
      )}
      {parts.includes("price") && price && <PriceFace card={price} />}
    </>
  );
}

export function Choice({ grade, hasBetterMove, pack }: ChoiceProps<StandView, StandPack>) {
  const t = useTranslate();
  const { move, best, played, better, remark, idea } = grade;
  const getPlan = ({ details }: Phrase) => details.plan as string | undefined;
  // The best move may be a dollar card, while the remark refers to the plan that follows it.
  const parts = hasBetterMove && getPlan(played) ? PARTS_BY_MISTAKE[idea] : undefined;
  const suggestedMove = (parts || best === "buy" ? getPlan(better) : best) ?? best;
  const customerCount = remark.details.most;
  return (
    <>
      <Strip label={t("review-you")} description={t.phrase(played)} good={!hasBetterMove}>
        <Move {...{ move, pack, parts }} />
      </Strip>
      {typeof customerCount === "number" && (
        <Strip label={t("coach-people")}>
          <PictureCount name="customer" count={customerCount} />
        </Strip>
      )}
      {hasBetterMove && (
        <Strip label={t("review-try")} description={t.phrase(better)} good>
          <Move move={suggestedMove} {...{ pack, parts }} />
        </Strip>
      )}
    </>
  );
}
