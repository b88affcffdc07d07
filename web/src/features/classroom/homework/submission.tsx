// Submits a finished homework game to its class, or offers it as a file if that fails.
import { request } from "../../../api/client";
import { useAsync } from "../../../api/hooks";
import type { SubmissionReceipt } from "../../../api/wire.generated";
import { downloadFile, getLocalDate, toFileName } from "../../../platform/download";
import { updateStoredTable } from "../../../storage/device";
import { Button } from "../../../ui/button";
import { useTranslate } from "../../../ui/i18n";
import { ErrorText } from "../../../ui/page";
import { showToast } from "../../../ui/toast";
import type { TableSession } from "../../table/session";

export function HomeworkSubmission({ session: { code, token } }: { session: TableSession }) {
  const t = useTranslate();
  // Clearing the `homework` key makes the same homework start a new game next time.
  const markSubmitted = () => updateStoredTable(code, { homework: undefined });
  const submitGame = async () => {
    const body = { day: getLocalDate() };
    const response = await request("POST /api/tables/{code}/hand-in", { code, token, body });
    if (response.delivered) markSubmitted();
    return response;
  };
  const { data: receipt, error } = useAsync(submitGame, [code]);
  const saveSubmission = ({ name, file }: SubmissionReceipt) => {
    const savedFileName = toFileName(`${name} ${getLocalDate()}`, "lemonwork");
    downloadFile(savedFileName, file);
    showToast(t("homework-saved", { file: savedFileName }));
    markSubmitted();
  };
  const resultMessageId = receipt?.delivered ? "homework-sent" : "homework-send";
  return (
    <>
      <ErrorText error={error} />
      {!error && <h3 aria-live="polite">{t(receipt ? resultMessageId : "homework-sending")}</h3>}
      {receipt && !receipt.delivered && (
        <Button guarded variant="go big" icon="download" onClick={() => saveSubmission(receipt)}>
          {t("homework-save-work")}
        </Button>
      )}
    </>
  );
}
