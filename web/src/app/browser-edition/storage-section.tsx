// The "Save everything" section and the licences page.
import { useState } from "preact/hooks";
import { exportClasses } from "../../features/save-file/classes";
import { buildSaveFile } from "../../features/save-file/format";
import { keyValueStore } from "../../platform/browser-host/key-value-store";
import { isOfflineReady } from "../../platform/browser-host/offline";
import { backendStatus } from "../../platform/browser-host/status";
import { downloadFile, getLocalDate } from "../../platform/download";
import { taughtClasses } from "../../storage/device";
import { ActionButton } from "../../ui/action-button";
import { useTranslate } from "../../ui/i18n";
import { Page } from "../../ui/page";
import { Link } from "../../ui/router";
import { showToast } from "../../ui/toast";

/** Reads the store directly, so that games can be exported even if Python fails to start. */
const readLog = async (code: string) =>
  Object.values(await (await keyValueStore).read(`entry/${code}/`));

/** Exporting a class needs the backend. Without it, every class counts as failed. */
const tryExportClasses = async () =>
  ["failed", "elsewhere"].includes(backendStatus.value.python)
    ? { classes: [], failedCount: taughtClasses.value.length }
    : exportClasses();

export function StorageSection() {
  const t = useTranslate();
  const [classExport, setClassExport] = useState({ count: 0, failedCount: 0 });
  const saveEverything = async () => {
    const fileName = `lemontable-${getLocalDate()}.json`;
    const { classes, failedCount } = await tryExportClasses();
    downloadFile(fileName, JSON.stringify(await buildSaveFile(readLog, classes)));
    setClassExport({ count: classes.length, failedCount });
    showToast(t("pocket-saved", { file: fileName }));
  };
  return (
    <section class="this-computer pocket-keeping" aria-label={t("pocket-save")}>
      <ActionButton icon="download" action={saveEverything}>
        {t("pocket-save")}
      </ActionButton>
      {classExport.count > 0 && (
        <p role="status">{t("pocket-classes-saved", { count: classExport.count })}</p>
      )}
      {classExport.failedCount > 0 && (
        <p class="problem" role="alert">
          {t("pocket-classes-missed", { count: classExport.failedCount })}
        </p>
      )}
      <p class="small-print soft">{t("pocket-keeping")}</p>
      {isOfflineReady.value && <p class="small-print soft">{t("pocket-offline-ready")}</p>}
      <Link to="licences" class="button plain small-print">
        {t("pocket-licences")}
      </Link>
    </section>
  );
}

export function LicencesPage() {
  const texts = document.querySelector<HTMLTemplateElement>("#licences")?.content.textContent;
  return (
    <Page translatable title={useTranslate()("pocket-licences")} layout="wide">
      <pre class="panel pocket-licences" lang="en">
        {texts}
      </pre>
    </Page>
  );
}
