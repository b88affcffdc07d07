// The page that opens homework from a file or link, without a connection to the class.
import { useState } from "preact/hooks";
import { request } from "../../../api/client";
import { useAction, useAsync } from "../../../api/hooks";
import { readBase64 } from "../../../api/upload";
import type { TaskPreview } from "../../../api/wire.generated";
import { FileButton } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";
import { ErrorText, Page } from "../../../ui/page";
import { NameForm } from "../../profiles/name-form";
import { formatDueDate, formatHomeworkTitle } from "./format";
import { findUnfinishedPupilName, startHomework } from "./start";

type TaskSource = { link: string } | { file: string };

export function OpenHomeworkPage({ link }: { link: string }) {
  const t = useTranslate();
  // Strip trailing punctuation that a chat app may have added to the link.
  const [source, setSource] = useState<TaskSource | null>(
    link ? { link: link.replace(/[^\w-].*/, "") } : null,
  );
  const { run, error: readError } = useAction();
  const fetchTask = async () =>
    source && { source, ...(await request("POST /api/homework-tasks", { body: source })) };
  const { data: task, error } = useAsync(fetchTask, [source]);
  const selectFile = (file: File) => run(async () => setSource({ file: await readBase64(file) }));
  return (
    <Page title={t("homework-title")}>
      {task && <TaskPanel {...task} />}
      <section class="panel stack">
        {!task && <p>{t(source && !error ? "loading" : "homework-open-text")}</p>}
        <ErrorText error={readError ?? error} />
        <FileButton label={t("homework-open-file")} onFile={selectFile} />
      </section>
    </Page>
  );
}

function TaskPanel({ source, about, class_name }: TaskPreview & { source: TaskSource }) {
  const t = useTranslate();
  const startGame = (name: string) =>
    startHomework(`${about.mark} ${name.trim().toLowerCase()}`, () =>
      request("POST /api/homework-tables", { body: { ...source, name } }),
    );
  return (
    <section class="panel stack">
      <h2>
        <bdi>{formatHomeworkTitle(about, t)}</bdi>
      </h2>
      <p class="soft">
        <bdi>{class_name}</bdi> {class_name && "·"} {formatDueDate(about, t)}
      </p>
      <p>{t("homework-alone")}</p>
      <p>{t("homework-full-name")}</p>
      <NameForm
        submitLabel={t("homework-play")}
        initialName={findUnfinishedPupilName(about.mark)}
        onName={startGame}
      />
    </section>
  );
}
