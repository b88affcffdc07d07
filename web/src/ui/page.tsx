// The frame that every page shares, with its loading and error states.
import "./page.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ICON_URL } from "#location";
import { Select } from "./fields";
import { useFallbackFocus } from "./focus";
import { type DisplayedError, LANGUAGE_TAGS, LANGUAGES, language, useTranslate } from "./i18n";
import { Link } from "./router";

interface Props {
  title: string;
  /** Text that stays visible under the title. */
  badge?: string;
  /** `table` gives the content all the space below the header. */
  layout?: "narrow" | "wide" | "table";
  /** Lets the browser translate the content, which is safe only for static text. */
  translatable?: boolean;
  toolbar?: ComponentChildren;
  notices?: ComponentChildren;
  children?: ComponentChildren;
}

export function Page({
  title,
  badge,
  layout = "narrow",
  translatable,
  toolbar,
  notices,
  children,
}: Props) {
  const t = useTranslate();
  const heading = useRef<HTMLHeadingElement>(null);
  useFallbackFocus(heading);
  useEffect(() => {
    document.title = title === t("app-name") ? title : `${title} · ${t("app-name")}`;
  }, [title, t]);
  return (
    <div class={`page page-${layout}`}>
      <header class="bar">
        <Link to="" class="bar-home" label={t("home")}>
          <img src={ICON_URL} alt="" />
        </Link>
        <h1 ref={heading} tabIndex={-1}>
          {title}
          {badge && <span class="badge bright">{badge}</span>}
        </h1>
        {toolbar ?? <LanguageSelect hideLabel />}
      </header>
      <main key={translatable && t.language} translate={translatable}>
        {notices}
        {children}
      </main>
    </div>
  );
}

export function LanguageSelect({ hideLabel }: { hideLabel?: boolean }) {
  return (
    <Select
      label={useTranslate()("language")}
      hideLabel={hideLabel}
      value={language.value}
      values={LANGUAGE_TAGS}
      text={(tag) => LANGUAGES[tag]}
      onChange={(tag) => language.set(tag)}
    />
  );
}

export function ErrorText({ error }: { error: DisplayedError | undefined }) {
  const t = useTranslate();
  return error ? (
    <p class="problem" role="alert">
      {t.error(error)}
    </p>
  ) : null;
}

/** The placeholder for a page that is loading, or that failed to load with `error`. */
export function LoadingPage({ error }: { error?: DisplayedError }) {
  const t = useTranslate();
  return (
    <Page title={t("app-name")}>
      {error ? (
        <div class="panel stack">
          <ErrorText error={error} />
          <div class="row">
            <Link to="" class="button primary">
              {t("home")}
            </Link>
            <Link to="help" class="button">
              {t("help-link")}
            </Link>
          </div>
        </div>
      ) : (
        <img class="loading" src={ICON_URL} alt={t("loading")} />
      )}
    </Page>
  );
}
