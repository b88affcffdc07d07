import { serverInfo } from "../api/server-info";
import { useTranslate } from "./i18n";
import { Icon } from "./icon";

/** A download link for the one-file edition, if the server provides it. */
export function TakeHomeLink() {
  const t = useTranslate();
  if (!serverInfo.value.take_home) return null;
  return (
    <div class="this-computer">
      <a class="button plain" href="lemontable.html" download>
        <Icon name="download" />
        {t("take-home")}
      </a>
      <p class="small-print soft">{t("take-home-text")}</p>
    </div>
  );
}
