// The printable rules, cards, money and slips.

import "./paper.css";
import { useTranslate } from "../../ui/i18n";
import { BlankNotes, createRulesSheet, getFittedStyle, Slip } from "../shared/print/blanks";
import { CARD, generateItems, HALF_PAGE, type Paper, type Size } from "../shared/print/contract";
import { createTopics } from "../shared/rules";
import { CHALLENGE_PICTURES, Picture } from "./pictures";
import { Bills, CardFace, Check, getTintClass } from "./pieces";
import { formatMoney, getChallengeKind } from "./scene";
import type { ChallengeCard, DealsPack, ProductCard } from "./types.generated";

const BILL_SIZE: Size = [59, 30.75];
const CHECK_SIZE: Size = [89, 41];
const SLIP_SIZE: Size = [89, 82];
const CHECK_STEP = 5;

/** Splits `cash` into [value, count] pairs, with enough small bills to bid any amount exactly. */
function countStartingBills(cash: number) {
  const ones = Math.min(cash, 10 + (cash % 5));
  const tens = Math.floor((cash - ones) / 25);
  const counts = [
    [10, tens],
    [5, (cash - ones - 10 * tens) / 5],
    [1, ones],
  ] as const;
  return counts.filter(([, count]) => count > 0);
}

export const paper: Paper<DealsPack> = (order) => {
  const { pack, players, options, reuse, t } = order;
  const maxRounds = Math.floor(pack.product.length / players);
  const rounds = Math.min(Number(options.rounds) || maxRounds, maxRounds);
  const renderNotes = () => (
    <BlankNotes
      title={t("deals-notes")}
      columns={[
        t("deals-paper-auction"),
        ...["product", "paid", "sold", "profit"].map((name) => t(`deals-notes-${name}`)),
      ]}
      rows={[...generateItems(rounds, String), t("deals-notes-total")]}
      sum={["notes-cash", "checks", "paper-challenge", "notes-score"].map((id) => t(`deals-${id}`))}
    />
  );
  const renderSlips = (team: number, phase: string, label: string) =>
    generateItems(reuse ? 1 : rounds, (round) => (
      <Slip team={team} roundLabel={`${phase} ${reuse ? "___" : round}`} boxes={[label]} />
    ));
  const renderTeamSlips = (team: number) => [
    ...renderSlips(team, t("deals-paper-auction"), t("deals-paper-bid")),
    ...renderSlips(team, t("deals-paper-sale"), t("deals-paper-sell")),
  ];
  const cash = Number(options.start_cash);
  const billCounts = countStartingBills(cash);
  const renderBills = () =>
    billCounts.flatMap(([value, count]) => generateItems(count, () => <Banknote value={value} />));
  const bills = t.list(billCounts.map(([value, count]) => `${count} × ${formatMoney(value, t)}`));
  const setUp = t("deals-paper-set-up", { cash, bills, rounds: rounds < maxRounds ? rounds : 0 });
  const topics = createTopics("deals-rules", {
    goal: pack.product
      .filter(({ number }) => number % 12 === 0)
      .map(({ number, picture }) => <CardFace key={number} {...{ number, picture }} />),
    auction: <Bills amount={16} />,
    raising: null,
    broke: null,
    sale: <Check amount={110} />,
    challenge: null,
    end: null,
  });
  const products = pack.product.map((card) => <Product key={card.number} card={card} />);
  const challenges = pack.challenge.map((card) => <Challenge key={card.number} card={card} />);
  const checks = generateItems(products.length, (step) => <Check amount={step * CHECK_STEP} />);
  const createBack = (id: string, name: string) => ({
    name: t(id),
    picture: <Picture name={name} />,
  });
  return [
    createRulesSheet(order, topics, { text: setUp }),
    { part: "cards", size: CARD, faces: products, back: createBack("deals-deck-product", "") },
    {
      part: "cards",
      size: CARD,
      faces: challenges,
      back: createBack("deals-challenge", "town-hall"),
    },
    { part: "cards", size: CHECK_SIZE, faces: checks, back: createBack("deals-checks", "receipt") },
    { part: "money", size: BILL_SIZE, faces: generateItems(players, renderBills).flat() },
    { part: "notes", size: HALF_PAGE, faces: generateItems(players, renderNotes) },
    { part: "slips", size: SLIP_SIZE, faces: generateItems(players, renderTeamSlips).flat() },
  ];
};

export function Product({ card }: { card: ProductCard }) {
  const name = useTranslate().card(card.name);
  return (
    <div class={`gd-paper-card ${getTintClass(card.number)}`}>
      <b class="gd-paper-number">{card.number}</b>
      <Picture name={card.picture} />
      <p class="gd-paper-name">
        <span style={getFittedStyle(name, 28)}>{name}</span>
      </p>
    </div>
  );
}

export function Challenge({ card }: { card: ChallengeCard }) {
  const t = useTranslate();
  const kind = getChallengeKind(card);
  const [name, text] = [t.card(card.name), t.card(card.text)];
  return (
    <div class={`gd-paper-card gd-${kind}`}>
      <p class="gd-paper-kind">{t(`deals-kind-${kind}`)}</p>
      <Picture name={CHALLENGE_PICTURES[kind]} />
      <p style={getFittedStyle(name + text, 130)}>
        <b>{name}</b>
        {text}
      </p>
    </div>
  );
}

function Banknote({ value }: { value: number }) {
  return (
    <div class={`gd-paper-bill gd-bill-${value}`}>
      <span>{value}</span>
      <b>{formatMoney(value, useTranslate())}</b>
      <span>{value}</span>
    </div>
  );
}
