// Loads the Fluent catalogs, and provides the `Translate` function.
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import * as v from "valibot";
import { fetchResponse, throwUnreachable } from "../api/client";
import type { ErrorMessage, Phrase } from "../api/wire.generated";
import { StoredSignal } from "../platform/stored-signal";
import { insertSymbolPlaceholders, replaceSymbolPlaceholders } from "./money";

export const LANGUAGES = { en: "English", "pt-BR": "Português", es: "Español" } as const;
export type Language = keyof typeof LANGUAGES;
export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as Language[];

/** A card's text in a pack: one string, or one for each language. */
export type CardText = string | Readonly<Record<string, string>>;

/** A `RequestError`, or an error from a socket, whose code may be specific to a game. */
export type DisplayedError = Pick<ErrorMessage, "code" | "reason" | "details">;

export interface Translate {
  (id: string, details?: Record<string, FluentVariable>): string;
  language: Language;
  has(id: string): boolean;
  card(text: CardText): string;
  phrase(phrase: Phrase): string;
  list(items: readonly string[]): string;
  error(error: DisplayedError): string;
}

/** The Unicode blocks of right-to-left scripts. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Isolate right-to-left `text`, so that it cannot reorder adjacent names and numbers. */
const isolateRtl = (text: string) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

const getPrimarySubtag = (tag: string) => tag.split("-")[0]?.toLowerCase();

function detectLanguage(): Language {
  const matches = navigator.languages.map((tag) =>
    LANGUAGE_TAGS.find((candidate) => getPrimarySubtag(candidate) === getPrimarySubtag(tag)),
  );
  return matches.find(Boolean) ?? "en";
}

export const language = new StoredSignal("language", v.picklist(LANGUAGE_TAGS), detectLanguage());

const catalogs = new Map<string, FluentResource>();

/** Loads the shared catalog or, if `game` is given, that game's. */
async function loadCatalog(language: Language, game?: string): Promise<FluentResource> {
  const key = `${language} ${game}`;
  const cached = catalogs.get(key);
  if (cached) return cached;
  const response = await (game
    ? fetchResponse("GET /locale/{language}/{game}", { language, game })
    : fetchResponse("GET /locale/{language}", { language }));
  const catalog = new FluentResource(await response.text().catch(throwUnreachable));
  catalogs.set(key, catalog);
  return catalog;
}

/** Load the shared catalog and, if `game` is given, that game's overrides. */
export async function loadTranslations(locale: Language, game?: string): Promise<Translate> {
  const resources = [loadCatalog(locale), ...(game ? [loadCatalog(locale, game)] : [])];
  const bundle = new FluentBundle(locale, {
    useIsolating: false,
    transform: insertSymbolPlaceholders,
  });
  const formatMoney = (template: string): string =>
    replaceSymbolPlaceholders(template, locale, () => t("money-cents"));
  for (const resource of await Promise.all(resources)) {
    bundle.addResource(resource, { allowOverrides: true });
  }
  const t: Translate = (id, details = {}) => {
    const pattern = bundle.getMessage(id)?.value;
    const errors: Error[] = [];
    const variables = Object.entries(details).map(([name, value]) => [
      name,
      typeof value === "string" ? isolateRtl(value) : value,
    ]);
    const text = pattern
      ? bundle.formatPattern(pattern, Object.fromEntries(variables), errors)
      : id;
    if (!pattern || errors.length)
      console.error(`Cannot format message ${id} in locale ${locale}`, ...errors);
    return formatMoney(text);
  };
  t.language = locale;
  t.has = (id) => bundle.hasMessage(id);
  const selectText = (text: CardText) => {
    if (typeof text === "string") return text;
    const related = Object.keys(text).find(
      (tag) => getPrimarySubtag(tag) === getPrimarySubtag(locale),
    );
    return text[locale] ?? text[related ?? "en"] ?? Object.values(text)[0] ?? "";
  };
  t.card = (text) => formatMoney(insertSymbolPlaceholders(selectText(text)));
  t.phrase = ({ message, details }) => {
    const variables = Object.entries(details).map(([name, value]) => [
      name,
      typeof value === "object" ? t.card(value) : value,
    ]);
    return t(message, Object.fromEntries(variables));
  };
  t.list = (items) => new Intl.ListFormat(locale).format(items.map(isolateRtl));
  t.error = ({ code, reason, details }) => {
    // `details.problem` is in English, so translate its message id, `details.cause`, instead.
    const { cause, place: location } = details;
    const causeText = typeof cause === "string" && t.has(cause) && t(cause, details);
    const variables = causeText
      ? { problem: location ? `${location}: ${causeText}` : causeText }
      : details;
    return t.has(`refused-${code}`) ? t(`refused-${code}`, variables) : reason;
  };
  return t;
}

export const TranslateContext = createContext<Translate | null>(null);

export function useTranslate(): Translate {
  const translate = useContext(TranslateContext);
  if (!translate) throw new Error("useTranslate requires a TranslateContext provider");
  return translate;
}
