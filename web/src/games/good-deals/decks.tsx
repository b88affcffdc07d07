// Deck definitions for the pack editor.

import { createOptions, type Deck, type Decks, findUnusedNumber } from "../shared/packs/contract";
import { CARD } from "../shared/print/contract";
import { Challenge, Product } from "./paper";
import { PICTURES, Picture } from "./pictures";
import type { ChallengeCard, ProductCard } from "./types.generated";

const CHALLENGE_KINDS = ["fixed", "per_product", "percent_of_sales", "percent_of_profit"] as const;

export const decks: Decks = (t) => {
  const nameField = { key: "name", kind: "text", label: t("packs-name") } as const;
  const pictureOptions = [...PICTURES.keys(), ""].map((value) => ({
    value,
    label: t(`deals-picture-${value || "parcel"}`),
    picture: <Picture name={value} />,
  }));
  const products: Deck<ProductCard> = {
    key: "product",
    label: t("deals-deck-product"),
    size: CARD,
    title: (card) => t("deals-product", { name: t.card(card.name), number: card.number }),
    face: (card) => <Product card={card} />,
    fields: [
      nameField,
      { key: "picture", kind: "picture", label: t("packs-picture"), options: pictureOptions },
    ],
  };
  const kindOptions = createOptions(CHALLENGE_KINDS, "deals-field-kind", t);
  const challenges: Deck<ChallengeCard> = {
    key: "challenge",
    label: t("deals-challenge"),
    size: CARD,
    title: (card) => t.card(card.name) || t("packs-unnamed"),
    face: (card) => <Challenge card={card} />,
    fields: [
      nameField,
      { key: "kind", kind: "choice", label: t("deals-field-kind"), options: kindOptions },
      { key: "amount", kind: "number", label: t("deals-field-amount"), signed: true },
      { key: "tax", kind: "switch", label: t("deals-field-tax") },
      { key: "text", kind: "long-text", label: t("packs-text") },
    ],
    fresh: (cards) => ({
      number: findUnusedNumber(cards.map(({ number }) => number)),
      name: t("deals-new-challenge"),
      ...{ text: {}, kind: "fixed", amount: 5, tax: false },
    }),
    describeRule: ({ kind, amount }) =>
      t("deals-does", { kind, way: amount < 0 ? "pay" : "earn", amount: Math.abs(amount) || 0 }),
  };
  return [products, challenges];
};
