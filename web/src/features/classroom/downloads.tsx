// Buttons that download a class's exports.
import type { ComponentChildren } from "preact";
import { fetchResponse, throwUnreachable } from "../../api/client";
import { useAction } from "../../api/hooks";
import { downloadFile, toFileName } from "../../platform/download";
import { Button } from "../../ui/button";
import { useTranslate } from "../../ui/i18n";
import { ErrorText } from "../../ui/page";
import { useTeacher } from "./teacher-context";

/** The message id of each export's button. The label is also used in the file name. */
const LABEL_IDS = {
  "class.xlsx": "debrief-download-xlsx",
  "results.csv": "debrief-download-results",
  "decisions.csv": "debrief-download-decisions",
  "gradebook.csv": "gradebook-download",
};

type ExportFile = keyof typeof LABEL_IDS;

interface Props {
  files: readonly ExportFile[];
  children?: ComponentChildren;
}

/** Excel parses CSV with the system locale, which may differ from the class's language. */
const getDecimalSeparator = () => ((0.5).toLocaleString().includes(",") ? "comma" : "point");

export function Downloads({ files, children }: Props) {
  const t = useTranslate();
  const { code, token, board } = useTeacher();
  const { run, busy, error } = useAction();
  const downloadExport = async (file: ExportFile) => {
    const query = { language: t.language, decimal: getDecimalSeparator() } as const;
    const parameters = { code, token, file, query };
    const response = await fetchResponse("GET /api/classes/{code}/export/{file}", parameters);
    const [description] = t(LABEL_IDS[file]).split("(");
    const fileName = toFileName(`${board.name || code} ${description}`, file.replace(/.*\./, ""));
    downloadFile(fileName, await response.blob().catch(throwUnreachable));
  };
  return (
    <>
      <div class="row">
        {children}
        {files.map((file) => (
          <Button
            key={file}
            icon="download"
            inactive={busy}
            onClick={() => run(() => downloadExport(file))}
          >
            {t(LABEL_IDS[file])}
          </Button>
        ))}
      </div>
      <ErrorText error={error} />
    </>
  );
}
