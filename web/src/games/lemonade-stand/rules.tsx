// The illustrated rules.

import "./rules.css";
import { useTranslate } from "../../ui/i18n";
import { createTopics, RuleTopics } from "../shared/rules";
import { Coin, CoinFace, PriceFace } from "./cards";
import { Picture, type PictureName } from "./pictures";
import type { CoinCard, WeatherCard } from "./types.generated";
import { WeatherFace } from "./weather";

// These cards are hard-coded because the rules page has no pack.
const DIME: CoinCard = { cents: 10, cups: 3, sign: { sunny: 3, hazy: 2, cloudy: 2, rain: 1 } };
const SKIES = ["sunny", "hazy", "hazy", "cloudy", "rain"] as const;

const createExampleCard = (maxTemperature: number): WeatherCard => ({
  id: 1,
  arrow: 2,
  rows: SKIES.map((sky, index) => ({
    sky,
    temp_f: maxTemperature - 5 * index,
    customers: 5 - index,
    demand: maxTemperature - 5 * index < 75 ? 5 : 10,
  })),
});

const renderPictures = (...names: PictureName[]) => (
  <span class="ls-large">
    {names.map((name) => (
      <Picture key={name} name={name} />
    ))}
  </span>
);

export function Rules({ game }: { game: string }) {
  const t = useTranslate();
  const topics = createTopics("stand-rules", {
    goal: [5, 10, 25].map((amount) => <Coin key={amount} amount={amount} />),
    coins: (["cups", "signs"] as const).map((use) => <CoinFace key={use} card={DIME} use={use} />),
    price: <PriceFace card={{ cents: 15, penalty: 3 }} />,
    weather: (
      <div class="ls-reveal">
        <WeatherFace small card={createExampleCard(84)} title={t("stand-forecast")} actualRow={2} />
        <WeatherFace small arrow card={createExampleCard(78)} title={t("stand-tomorrow")} />
      </div>
    ),
    selling: renderPictures("customer", "cup", "coins"),
    dollars: renderPictures("bill"),
    limits: renderPictures("heart"),
  });
  return <RuleTopics {...{ game, topics }} topicClass="ls-rule" pictureClass="ls-rule-picture" />;
}
