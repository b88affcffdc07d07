// Replacements for the features that need a second device.

import { useTranslate } from "../../ui/i18n";
import { Link } from "../../ui/router";
import { TopicsPage } from "../help";

const TOPICS = ["here", "server", "join", "move"];

export function OtherDevices() {
  const t = useTranslate();
  return (
    <div class="stack">
      <p>{t("pocket-one-device")}</p>
      <Link to="help" class="button">
        {t("help-link")}
      </Link>
    </div>
  );
}

export const OtherDevicesPage = () => (
  <TopicsPage topics={TOPICS.map((topic) => `pocket-${topic}`)} />
);
