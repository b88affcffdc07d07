// The printable rules, cards, money and slips.

import "./paper.css";
import { useTranslate } from "../../ui/i18n";
import { BlankNotes, createRulesSheet, getFittedStyle, Slip } from "../shared/print/blanks";
import { CARD, generateItems, HALF_PAGE, type Paper, SMALL_CARD } from "../shared/print/contract";
import { formatCents } from "./amounts";
import { CoinFace, DollarFace } from "./cards";
import { Picture, type PictureName } from "./pictures";
import type { DollarCard, PriceCard, StandPack, WeatherCard } from "./types.generated";
import { WeatherFace } from "./weather";

/** A hand holds at most four coins of one value, so the bank cannot run out. */
const COINS_PER_PLAYER = 4;
const PLAYERS_PER_DECK = 4;
const COLUMNS = "morning spent cups customers sold price sales profit evening".split(" ");
const SLIP_PICTURES = { price: "tag", cups: "cup", signs: "sign", card: "bill" } as const;

const createTopic = (id: string, picture: PictureName) => ({
  id,
  picture: (
    <span class="ls-paper-picture">
      <Picture name={picture} />
    </span>
  ),
});

const TOPICS = [
  createTopic("stand-rules-goal", "coins"),
  createTopic("stand-rules-coins", "sign"),
  createTopic("stand-rules-price", "tag"),
  createTopic("stand-rules-weather", "sunny"),
  createTopic("stand-rules-selling", "cup"),
  createTopic("stand-paper-sum", "book"),
  createTopic("stand-rules-dollars", "bill"),
  createTopic("stand-rules-limits", "heart"),
];

export const paper: Paper<StandPack> = (order) => {
  const { pack, players, options, reuse, t } = order;
  const days = Math.min(Number(options.days), pack.weather.length - 1);
  const setUpTexts = [t("stand-paper-set-up", { days, cash: Number(options.start_cents) })];
  if (!options.dollar_effects) setUpTexts.push(t("stand-paper-plain-dollars"));
  const renderNotes = () => (
    <BlankNotes
      title={t("stand-ledger")}
      columns={[t("stand-paper-day"), ...COLUMNS.map((name) => t(`stand-paper-column-${name}`))]}
      rows={generateItems(days, String)}
      sum={["coins", "cards", "total"].map((term) => t(`stand-paper-end-${term}`))}
    />
  );
  const coinList = t.list(pack.coin.map((coin) => formatCents(coin.cents, t)));
  const renderTeamSlips = (team: number) =>
    generateItems(reuse ? 1 : days, (day) => (
      <Slip
        team={team}
        roundLabel={reuse ? `${t("stand-paper-day")} ____` : t("stand-day", { day })}
        boxes={Object.entries(SLIP_PICTURES).map(([name, picture]) => (
          <>
            <Picture name={picture} /> {t(`stand-paper-${name}`)}
          </>
        ))}
        note={t("stand-paper-coins", { coins: coinList })}
      />
    ));
  const createBack = (id: string, picture: PictureName) => ({
    name: t(id),
    picture: <Picture name={picture} />,
  });
  const weather = pack.weather.map((card) => <Weather key={card.id} card={card} />);
  const dollars = generateItems(Math.ceil(players / PLAYERS_PER_DECK), () =>
    pack.dollar.map((card) => <Dollar key={card.number} card={card} />),
  ).flat();
  const prices = generateItems(players, () =>
    pack.price.map((card) => <Price key={card.cents} card={card} />),
  ).flat();
  const coins = pack.coin.flatMap((card) =>
    generateItems(players * COINS_PER_PLAYER, () => <CoinFace card={card} use="cups" />),
  );
  return [
    createRulesSheet(order, TOPICS, { text: setUpTexts.join(" ") }),
    { part: "cards", size: CARD, faces: weather, back: createBack("stand-deck-weather", "hazy") },
    { part: "cards", size: CARD, faces: dollars, back: createBack("stand-dollar-cards", "bill") },
    { part: "cards", size: SMALL_CARD, faces: prices, back: createBack("stand-deck-price", "tag") },
    { part: "money", size: SMALL_CARD, faces: coins, back: createBack("stand-coins", "coins") },
    { part: "notes", size: HALF_PAGE, faces: generateItems(players, renderNotes) },
    { part: "slips", size: HALF_PAGE, faces: generateItems(players, renderTeamSlips).flat() },
  ];
};

export function Weather({ card }: { card: WeatherCard }) {
  const title = useTranslate()("stand-paper-weather", { number: card.id });
  return <WeatherFace small arrow card={card} title={title} />;
}

export function Dollar({ card }: { card: DollarCard }) {
  const t = useTranslate();
  const style = getFittedStyle(t.card(card.name) + t.card(card.text), 120);
  return (
    <>
      <div class="ls-paper-dollar" style={style}>
        <DollarFace card={card} />
      </div>
      <b class="ls-paper-worth">{t("stand-paper-worth")}</b>
    </>
  );
}

export function Price({ card }: { card: PriceCard }) {
  const t = useTranslate();
  return (
    <div class="ls-card ls-paper-price">
      {t("stand-set-price")}
      <Picture name="cup" />
      <b>{formatCents(card.cents, t)}</b>
      {t("stand-paper-too-dear", { penalty: card.penalty })}
    </div>
  );
}
