import { useTranslate } from "../ui/i18n";
import { Page } from "../ui/page";

const TOPICS = ["listening", "network", "firewall", "school", "sockets", "seat"];

export const HelpPage = () => <TopicsPage topics={TOPICS.map((topic) => `help-${topic}`)} />;

/** Each of `topics` is a heading's message id. The body's id has the suffix `-text`. */
export function TopicsPage({ topics }: { topics: readonly string[] }) {
  const t = useTranslate();
  return (
    <Page translatable title={t("help-link")}>
      {topics.map((topic) => (
        <section key={topic} class="panel stack">
          <h2>{t(topic)}</h2>
          <p>{t(`${topic}-text`)}</p>
        </section>
      ))}
    </Page>
  );
}
