// Uploads submitted homework files sequentially, and shows each file's result.
import { useRef, useState } from "preact/hooks";
import { request } from "../../../api/client";
import { type RequestError, toRequestError } from "../../../api/errors";
import { readBase64 } from "../../../api/upload";
import type { PupilName, UploadResult } from "../../../api/wire.generated";
import { Button } from "../../../ui/button";
import { FileButton, Select } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";
import { useTeacher } from "../teacher-context";

interface Upload {
  file: File;
  result?: UploadResult;
  error?: RequestError;
}

export function SubmissionUpload() {
  const t = useTranslate();
  const { code, token } = useTeacher();
  const [uploads, setUploads] = useState<Upload[]>([]);
  const queue = useRef(Promise.resolve());
  const updateUpload = (upload: Upload) =>
    setUploads((previous) => previous.map((item) => (item.file === upload.file ? upload : item)));
  const uploadFile = (file: File, pupil?: number) => {
    updateUpload({ file });
    queue.current = queue.current.then(async () => {
      try {
        const body = { file: await readBase64(file), pupil };
        const result = await request("POST /api/classes/{code}/hand-ins", { code, token, body });
        updateUpload({ file, result });
      } catch (error) {
        updateUpload({ file, error: toRequestError(error) });
      }
    });
  };
  const selectFiles = (...files: File[]) => {
    const isPending = ({ result, error }: Upload) =>
      result?.outcome === "whose" || !(result || error);
    setUploads((previous) => [...previous.filter(isPending), ...files.map((file) => ({ file }))]);
    for (const file of files) uploadFile(file);
  };
  const doneCount = uploads.filter(({ result, error }) => result || error).length;
  return (
    <section class="panel stack">
      <div class="term-heading">
        <p role="status">
          {uploads.length
            ? t("homework-checked", { done: doneCount, count: uploads.length })
            : t("homework-take-text")}
        </p>
        <FileButton multiple variant="primary" label={t("homework-take")} onFile={selectFiles} />
      </div>
      {uploads.length > 0 && (
        <ul class="plain-list homework-rows">
          {uploads.map(({ file, result, error }, index) => (
            <li key={`${index} ${file.name}`}>
              <bdi class="soft">{file.name}</bdi>
              <div class="stack">
                <span class={error && "problem"}>
                  {error && t.error(error)}
                  {result && t(`homework-taken-${result.outcome}`, { name: result.name })}
                </span>
                {result?.outcome === "whose" && (
                  <PupilPicker names={result.names} onSelectPupil={(id) => uploadFile(file, id)} />
                )}
              </div>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** Needs a confirm button, because each arrow key press fires the select's change event. */
function PupilPicker(props: { names: readonly PupilName[]; onSelectPupil(id: number): void }) {
  const t = useTranslate();
  const { names, onSelectPupil } = props;
  const [id, setId] = useState<number | null>(null);
  return (
    <div class="row homework-form">
      <Select
        hideLabel
        label={t("homework-whose")}
        value={id}
        values={[null, ...names.map((pupil) => pupil.id)]}
        text={(pupilId) => names.find((pupil) => pupil.id === pupilId)?.name ?? t("homework-whose")}
        onChange={setId}
      />
      <Button inactive={id === null} onClick={() => id !== null && onSelectPupil(id)}>
        {t("homework-take-one")}
      </Button>
    </div>
  );
}
