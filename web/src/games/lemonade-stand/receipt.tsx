// One stand's day as a list of equations, whose figures come from the backend.

import "./receipt.css";
import type { ComponentChildren } from "preact";
import { useTranslate } from "../../ui/i18n";
import { Avatar, getSeatColour, PlayerTag } from "../../ui/player";
import { getSeatName } from "../contract";
import { formatCents, getProfit, getSignSymbol } from "./amounts";
import { Coin, Profit } from "./cards";
import { Picture, type PictureName, Pictures } from "./pictures";
import { findDollarCard, type StandScene } from "./scene";
import type { Change, Day, Sales } from "./types.generated";

const MAX_CUPS_DRAWN = 24;

interface Term {
  amount: number;
  picture: PictureName;
  label: string;
}

interface Props {
  scene: StandScene;
  day: Day;
  sales: Sales;
  seat: number;
  children?: ComponentChildren;
}

export function Receipt({ scene, day, sales, seat, children }: Props) {
  const t = useTranslate();
  const formatMoney = (amount: number) => formatCents(amount, t);
  const createTerm = (amount: number, picture: PictureName, label: string): Term => ({
    amount,
    picture,
    label: t(`stand-term-${label}`),
  });
  const getCardTerms = (...kinds: Change["kind"][]): Term[] =>
    sales.changes
      .filter(({ kind }) => kinds.includes(kind))
      .map(({ amount, card }) => ({
        amount,
        picture: "bill",
        label: t("stand-card-number", { number: card }),
      }));
  const customerTerms = [
    createTerm(sales.passers_by, day.weather.sky, "weather"),
    ...(sales.plan.signs.length ? [createTerm(sales.sign_bonus, "sign", "signs")] : []),
    ...getCardTerms("customers", "scale_customers"),
    ...(sales.penalty ? [createTerm(-sales.penalty, "tag", "penalty")] : []),
  ];
  const demandTerms = [
    createTerm(day.weather.demand, day.weather.sky, "weather"),
    ...getCardTerms("demand"),
  ];
  const cupTerms = [createTerm(sales.cups_made, "cup", "made"), ...getCardTerms("cups")];
  const salesTerms = [
    createTerm(sales.sold * sales.paid_each, "cup", "sold"),
    ...getCardTerms("cents"),
  ];
  const profitTerms = [
    createTerm(sales.revenue, "coins", "taken"),
    createTerm(-sales.cost, "coins", "spent"),
  ];
  const unsoldCount = sales.cups - sales.sold;
  const unservedCount = sales.customers - sales.sold;
  return (
    <section class="ls-stand ls-receipt" style={{ "--awning": getSeatColour(seat) }}>
      <h3>
        <PlayerTag seat={seat} info={scene.seats[seat]} you={seat === scene.seat} />
        <span class="ls-bought">
          {(["cups", "signs"] as const).flatMap((use) =>
            sales.plan[use].map((amount, index) => (
              <span key={`${use} ${index}`}>
                <Coin amount={amount} />
                <Picture name={use === "cups" ? "cup" : "sign"} />
                <span class="unseen">{t(use === "cups" ? "stand-step-cups" : "stand-sign")}</span>
              </span>
            )),
          )}
        </span>
        <span class="ls-asked">{t("stand-asked", { price: sales.plan.price })}</span>
      </h3>
      <ol class="plain-list ls-steps">
        <Equation name="stand-customers" terms={customerTerms} total={sales.customers} />
        <Equation name="stand-step-cups" terms={cupTerms} total={sales.cups} />
        {demandTerms.length > 1 && (
          <Equation
            name="stand-pay-up-to"
            terms={demandTerms}
            total={sales.demand}
            formatAmount={formatMoney}
          />
        )}
        <Equation
          name="stand-step-sales"
          terms={salesTerms}
          total={sales.revenue}
          formatAmount={formatMoney}
          firstTermText={`${sales.sold} × ${formatMoney(sales.paid_each)}`}
        />
        <li class="ls-why">
          {sales.cups <= MAX_CUPS_DRAWN && (
            <span>
              <Pictures name="cup" count={sales.sold} />
              <Pictures name="spoiled" count={unsoldCount} />
            </span>
          )}
          {[
            unsoldCount > 0 && t("stand-unsold", { count: unsoldCount }),
            unservedCount > 0 && t("stand-unserved", { count: unservedCount }),
            sales.paid_each < sales.plan.price && t("stand-paid-less", { paid: sales.paid_each }),
          ]
            .filter(Boolean)
            .join(" ")}
        </li>
        <Equation
          name="stand-profit"
          terms={profitTerms}
          total={getProfit(sales)}
          formatAmount={formatMoney}
          result={<Profit amount={getProfit(sales)} />}
        />
        {children}
        <ResolvedCards scene={scene} sales={sales} seat={seat} />
      </ol>
    </section>
  );
}

interface EquationProps {
  name: string;
  terms: Term[];
  total: number;
  formatAmount?: (amount: number) => string;
  /** `firstTermText` overrides the first term's amount, and `result` overrides the total. */
  firstTermText?: string;
  result?: ComponentChildren;
}

function Equation(props: EquationProps) {
  const { name, terms, total, formatAmount = String, firstTermText, result } = props;
  const t = useTranslate();
  // Counts are clamped at zero, so the terms may not add up to `total`.
  const isExact = terms.reduce((sum, { amount }) => sum + amount, 0) === total;
  return (
    <li class={`ls-sum ls-${name}`}>
      <span class="ls-sum-name">{t(name)}</span>
      <span class="ls-terms">
        {terms.map(({ amount, picture, label }, index) => (
          <span key={index} class={picture === "bill" ? "ls-term ls-from-card" : "ls-term"}>
            <span>
              {index > 0 && `${getSignSymbol(amount)} `}
              {(index === 0 && firstTermText) || formatAmount(Math.abs(amount))}
            </span>
            <small>
              <Picture name={picture} /> <span>{label}</span>
            </small>
          </span>
        ))}
      </span>
      <span class="ls-sum-total">
        {isExact ? "=" : "→"} {result ?? <b>{formatAmount(total)}</b>}
      </span>
    </li>
  );
}

/** Lists the cards that affected this stand in resolution order, then its own that did not. */
function ResolvedCards({ scene, sales, seat }: Omit<Props, "day">) {
  const t = useTranslate();
  const effectiveCards = sales.changes.filter(
    (change, index, changes) =>
      change.card !== changes[index - 1]?.card || change.seat !== changes[index - 1]?.seat,
  );
  const ineffectiveCards = sales.dollars.filter(
    (card) => !effectiveCards.some((change) => change.card === card && change.seat === seat),
  );
  const cards = [...effectiveCards, ...ineffectiveCards.map((card) => ({ card, seat }))];
  if (!cards.length) return null;
  return (
    <li class="ls-in-order">
      <ol class="plain-list ls-resolved" aria-label={t("stand-dollar-cards")}>
        {cards.map(({ card, seat: owner }, index) => (
          <DollarName key={index} scene={scene} seat={owner} card={card}>
            {t.card(findDollarCard(scene.pack, card)?.text ?? "")}{" "}
            {index >= effectiveCards.length && <b>{t("stand-no-effect")}</b>}
          </DollarName>
        ))}
      </ol>
    </li>
  );
}

type DollarNameProps = Pick<Props, "scene" | "seat" | "children"> & { card: number };

export function DollarName({ scene, seat, card, children }: DollarNameProps) {
  const t = useTranslate();
  const name = t.card(findDollarCard(scene.pack, card)?.name ?? "");
  return (
    <li>
      <Avatar seat={seat} info={scene.seats[seat]} />
      <span>
        <span class={children ? undefined : "unseen"}>{getSeatName(scene, seat)}: </span>
        <b>
          {t("stand-card-number", { number: card })} {name}
          {children && ". "}
        </b>
        {children}
      </span>
    </li>
  );
}
