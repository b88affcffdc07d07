// Shows the backend's startup progress and errors at the bottom of every page.
import { useState } from "preact/hooks";
import { backendStatus } from "../../platform/browser-host/status";
import { tabCoordinator } from "../../platform/browser-host/transport";
import { Button } from "../../ui/button";
import { useTranslate } from "../../ui/i18n";
import { Notice } from "../../ui/notice";

export function StatusBar() {
  const t = useTranslate();
  const { python, progress, storage } = backendStatus.value;
  const [dismissedWarning, setDismissedWarning] = useState<typeof storage>("working");
  return (
    <div class="notices pocket-status" role="status">
      {python === "starting" && (
        <Notice text={t("pocket-starting")}>
          <progress value={progress} aria-label={t("pocket-starting")} />
        </Notice>
      )}
      {python === "failed" && (
        <Notice text={t("pocket-failed")}>
          <Button onClick={() => tabCoordinator.takeLeadership()}>{t("pocket-try-again")}</Button>
        </Notice>
      )}
      {python === "elsewhere" && (
        <Notice text={t("pocket-elsewhere")}>
          <Button guarded variant="primary" onClick={() => tabCoordinator.takeLeadership()}>
            {t("pocket-play-here")}
          </Button>
        </Notice>
      )}
      {storage !== "working" && storage !== dismissedWarning && (
        <Notice
          text={t(`pocket-storage-${storage}`)}
          onDismiss={() => setDismissedWarning(storage)}
        />
      )}
    </div>
  );
}
