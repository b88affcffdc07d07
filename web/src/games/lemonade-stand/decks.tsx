// Deck definitions for the pack editor.

import type { Translate } from "../../ui/i18n";
import {
  createOptions,
  type Deck,
  type Decks,
  type Field,
  findUnusedNumber,
  type Unit,
} from "../shared/packs/contract";
import { CARD, SMALL_CARD } from "../shared/print/contract";
import {
  formatCents,
  formatSignedCents,
  getSignSymbol,
  toCelsius,
  usesFahrenheit,
} from "./amounts";
import { CardPicture, CoinFace } from "./cards";
import { DOLLAR_PICTURES } from "./dollar-pictures";
import { Dollar, Price, Weather } from "./paper";
import { NICKEL, SKIES } from "./scene";
import type { CoinCard, DollarCard, Effect, PriceCard, WeatherCard } from "./types.generated";

const EFFECT_KINDS = [
  "customers",
  "cups",
  "demand",
  "cents",
  "scale_customers",
  "waive_penalty",
] as const;
const ROW_NUMBERS = [1, 2, 3, 4, 5];
const NEW_EFFECT: Effect = { target: "owner", kind: "customers", amount: 2, when: [...SKIES] };
const NEW_ROW = { sky: "sunny", temp_f: 80, customers: 4, demand: 10 } as const;

const CELSIUS: Unit = {
  toDisplay: toCelsius,
  toStored: (degrees) => Math.round((degrees * 9) / 5 + 32),
};

const createNumberField = (key: string, label: string): Field => ({ key, label, kind: "number" });

export const decks: Decks = (t) => [
  createDollarDeck(t),
  createPriceDeck(t),
  createCoinDeck(t),
  createWeatherDeck(t),
];

function createDollarDeck(t: Translate): Deck<DollarCard> {
  const createChoiceField = (key: string, values: readonly string[]): Field => ({
    ...{ key, kind: "choice", label: t(`stand-field-${key}`) },
    options: createOptions(values, `stand-field-${key}`, t),
  });
  const skyOptions = createOptions(SKIES, "stand-sky", t);
  const pictureOptions = [...DOLLAR_PICTURES.keys(), ""].map((picture) => ({
    value: picture,
    label: t(`stand-picture-${picture || "power"}`),
    picture: <CardPicture card={{ number: 0, name: "", text: "", effects: [], picture }} />,
  }));
  return {
    key: "dollar",
    label: t("stand-dollar-cards"),
    size: CARD,
    title: (card) => t.card(card.name) || t("packs-unnamed"),
    face: (card) => <Dollar card={card} />,
    fields: [
      { key: "name", kind: "text", label: t("packs-name") },
      { key: "picture", kind: "picture", label: t("packs-picture"), options: pictureOptions },
      {
        ...{ key: "effects", kind: "list", label: t("stand-field-add-effect"), fresh: NEW_EFFECT },
        formatEntryLabel: (ordinal) => t("stand-field-effect", { number: ordinal }),
        fields: [
          createChoiceField("target", ["owner", "rivals"]),
          createChoiceField("kind", EFFECT_KINDS),
          { key: "amount", kind: "number", label: t("stand-field-amount"), signed: true },
          { key: "when", kind: "several", label: t("stand-field-when"), options: skyOptions },
        ],
      },
      { key: "text", kind: "long-text", label: t("packs-text") },
      createNumberField("number", t("stand-field-number")),
    ],
    fresh: (cards) => ({
      number: findUnusedNumber(cards.map((card) => card.number)),
      ...{ name: t("stand-new-dollar"), text: {}, effects: [NEW_EFFECT], picture: "" },
    }),
    describeRule: ({ effects }) => effects.map((effect) => formatEffect(effect, t)).join(" "),
  };
}

function formatEffect({ target, kind, when, amount: rawAmount }: Effect, t: Translate): string {
  const amount = Number(rawAmount) || 0;
  const text = t("stand-does", {
    ...{ kind, amount, who: t(`stand-field-target-${target}`) },
    ...{ change: getSignSymbol(amount) + Math.abs(amount), money: formatSignedCents(amount, t) },
  });
  const skyNames = when.map((sky) => t(`stand-sky-${sky}`).toLowerCase()).join(", ");
  return when.length < SKIES.length ? `${text} (${skyNames}).` : `${text}.`;
}

const createPriceDeck = (t: Translate): Deck<PriceCard> => ({
  key: "price",
  label: t("stand-deck-price"),
  size: SMALL_CARD,
  title: (card) => t("stand-asked", { price: Number(card.cents) || 0 }),
  face: (card) => <Price card={card} />,
  fields: [
    createNumberField("cents", t("stand-paper-price")),
    createNumberField("penalty", t("stand-field-penalty")),
  ],
  fresh: (cards) => {
    const usedPrices = cards.map((card) => card.cents);
    return { cents: findUnusedNumber(usedPrices, NICKEL), penalty: cards.at(-1)?.penalty ?? 0 };
  },
});

const createCoinDeck = (t: Translate): Deck<CoinCard> => ({
  key: "coin",
  label: t("stand-coins"),
  size: SMALL_CARD,
  title: (card) => formatCents(card.cents, t),
  face: (card) => <CoinFace card={card} use="cups" />,
  fields: [
    createNumberField("cups", t("stand-step-cups")),
    {
      ...{ key: "sign", kind: "group", label: t("stand-field-sign") },
      fields: SKIES.map((sky) => createNumberField(sky, t(`stand-sky-${sky}`))),
    },
  ],
});

const createWeatherDeck = (t: Translate): Deck<WeatherCard> => {
  const arrowOptions = ROW_NUMBERS.map((value) => ({ value, label: String(value) }));
  const skyOptions = createOptions(SKIES, "stand-sky", t);
  const degreesLabel = t("stand-field-degrees", { unit: usesFahrenheit ? "°F" : "°C" });
  const unit = usesFahrenheit ? undefined : CELSIUS;
  const rowFields: Field[] = [
    { key: "sky", kind: "choice", label: t("stand-field-sky"), options: skyOptions },
    { key: "temp_f", kind: "number", label: degreesLabel, signed: true, unit },
    createNumberField("customers", t("stand-customers")),
    createNumberField("demand", t("stand-field-demand")),
  ];
  const formatEntryLabel = (number: number) => t("stand-field-row", { number });
  return {
    key: "weather",
    label: t("stand-deck-weather"),
    size: CARD,
    title: (card) => t("stand-paper-weather", { number: card.id }),
    face: (card) => <Weather card={card} />,
    fields: [
      { key: "arrow", kind: "choice", label: t("stand-field-arrow"), options: arrowOptions },
      { key: "rows", kind: "list", label: "", formatEntryLabel, fields: rowFields },
    ],
    fresh: (cards) => ({
      id: findUnusedNumber(cards.map(({ id }) => id)),
      arrow: 1,
      rows: cards.at(-1)?.rows ?? ROW_NUMBERS.map(() => ({ ...NEW_ROW })),
    }),
  };
};
