// The controls that require the operator's token.
import { useState } from "preact/hooks";
import { fetchResponse, request, throwUnreachable } from "../api/client";
import { useAction } from "../api/hooks";
import { operatorToken } from "../api/server-info";
import { downloadFile, getLocalDate } from "../platform/download";
import { Button } from "../ui/button";
import { Confirm } from "../ui/dialog";
import { useTranslate } from "../ui/i18n";
import { ErrorText, Page } from "../ui/page";
import { showToast } from "../ui/toast";

/** Downloads a copy of the server's database. */
export function BackupButton() {
  const t = useTranslate();
  const { run, busy, error } = useAction();
  const saveBackup = async () => {
    const response = await fetchResponse("POST /api/backup", { token: operatorToken.value });
    const fileName = `lemontable-${getLocalDate()}.db`;
    downloadFile(fileName, await response.blob().catch(throwUnreachable));
    showToast(t("backup-saved", { file: fileName }));
  };
  return (
    <section class="this-computer" aria-label={t("backup-save")}>
      <Button variant="plain" icon="download" inactive={busy} onClick={() => run(saveBackup)}>
        {t("backup-save")}
      </Button>
      <p class="small-print soft">{t("backup-text")}</p>
      <ErrorText error={error} />
    </section>
  );
}

export function StopServerButton({ onStopped }: { onStopped: () => void }) {
  const t = useTranslate();
  const [isConfirming, setIsConfirming] = useState(false);
  const { run, error } = useAction();
  const stopServer = () =>
    run(() => request("POST /api/stop", { token: operatorToken.value }).then(onStopped));
  return (
    <div class="this-computer">
      <Button icon="power" onClick={() => setIsConfirming(true)}>
        {t("stop")}
      </Button>
      <p class="small-print soft">{t("stop-text")}</p>
      {isConfirming && (
        <Confirm
          action={t("stop")}
          text={t("stop-confirm")}
          onConfirm={stopServer}
          onClose={() => setIsConfirming(false)}
        >
          <ErrorText error={error} />
        </Confirm>
      )}
    </div>
  );
}

export function ServerStoppedPage() {
  const t = useTranslate();
  // Hide the language selector, because the stopped server cannot serve another catalog.
  return (
    <Page title={t("stopped")} toolbar={false}>
      <p class="panel" role="status">
        {t("stopped-text")}
      </p>
    </Page>
  );
}
