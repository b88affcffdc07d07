// Buttons that export a class to a file and import it on another computer.
import { request } from "../../api/client";
import { useAction } from "../../api/hooks";
import { readBase64 } from "../../api/upload";
import { downloadFile, getLocalDate, toFileName } from "../../platform/download";
import { saveTaughtClass } from "../../storage/device";
import { ActionButton } from "../../ui/action-button";
import { FileButton } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { ErrorText } from "../../ui/page";
import { navigate } from "../../ui/router";
import { showToast } from "../../ui/toast";
import { fetchClassFile, MAX_CLASS_FILE_BYTES } from "../save-file/classes";
import { useTeacher } from "./teacher-context";

export function SaveClassFile() {
  const t = useTranslate();
  const { code, token, board } = useTeacher();
  const saveClassFile = async () => {
    const file = toFileName(`${board.name || code} ${getLocalDate()}`, "lemonclass");
    downloadFile(file, await fetchClassFile(code, token));
    showToast(t("term-file-saved", { file }));
  };
  return (
    <ActionButton icon="download" action={saveClassFile}>
      {t("term-file-save")}
    </ActionButton>
  );
}

export function OpenClassFile() {
  const t = useTranslate();
  const { run, busy, error } = useAction();
  const openClassFile = async (selectedFile: File) => {
    const file = await readBase64(selectedFile, MAX_CLASS_FILE_BYTES);
    const { code, token } = await request("POST /api/class-files", { body: { file } });
    saveTaughtClass(code, token);
    showToast(t("term-file-opened", { code }));
    navigate(`teach/${code}/lessons`);
  };
  return (
    <>
      <FileButton
        label={t(busy ? "loading" : "term-file-open")}
        onFile={(file) => run(() => openClassFile(file))}
      />
      <ErrorText error={error} />
    </>
  );
}
