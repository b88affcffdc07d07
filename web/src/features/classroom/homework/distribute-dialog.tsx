// The dialog that distributes homework by class code, file or link to the site edition.
import * as v from "valibot";
import { useApiQuery } from "../../../api/hooks";
import type { AssignmentProgress } from "../../../api/wire.generated";
import { downloadFile, toFileName } from "../../../platform/download";
import { edition } from "../../../platform/edition";
import { StoredSignal } from "../../../platform/stored-signal";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { TextField } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";
import { ErrorText } from "../../../ui/page";
import { TakeHomeLink } from "../../../ui/take-home";
import type { DialogProps } from "../../../ui/use-dialog";
import { CopyLink, Share } from "../../table/share";
import { useTeacher } from "../teacher-context";
import { formatHomeworkTitle } from "./format";

/** Null until the teacher enters a URL. */
const savedSiteUrl = new StoredSignal("homework-site", v.nullable(v.string()), null);

function normalizeSiteUrl(input: string): string {
  const siteUrl = input.trim().replace(/#.*/, "");
  return !siteUrl || /^https?:/i.test(siteUrl) ? siteUrl : `https://${siteUrl}`;
}

export function DistributeDialog({
  homework,
  onClose,
}: DialogProps & { homework: AssignmentProgress }) {
  const t = useTranslate();
  const { code, token, board } = useTeacher();
  const { id, about } = homework;
  const isSiteEdition = edition.ShareFallback && location.protocol.startsWith("http");
  const input = savedSiteUrl.value ?? (isSiteEdition ? normalizeSiteUrl(location.href) : "");
  const { data: task, error } = useApiQuery("GET /api/classes/{code}/homework/{id}/task", {
    code,
    token,
    id,
  });
  const [title, siteUrl] = [formatHomeworkTitle(about, t), normalizeSiteUrl(input)];
  const name = toFileName(`${board.name} ${title} ${about.due}`, "lemontask");
  return (
    <Dialog title={title} onClose={onClose}>
      <h2>{t("homework-at-home")}</h2>
      <p>{t("homework-at-home-text")}</p>
      <ErrorText error={error} />
      <Button
        variant="primary"
        icon="download"
        inactive={!task}
        onClick={() => task && downloadFile(name, task.file)}
      >
        {t("homework-save-task")}
      </Button>
      <TakeHomeLink />
      <TextField
        label={t("homework-site")}
        value={input}
        onChange={(text) => savedSiteUrl.set(text)}
      />
      {siteUrl && task && <CopyLink link={`${siteUrl}#/homework/${task.link}`} />}
      {!edition.ShareFallback && (
        <>
          <h2>{t("homework-by-code")}</h2>
          <p>{t("homework-by-code-text")}</p>
          <Share path={`c/${code}`} code={code} />
        </>
      )}
    </Dialog>
  );
}
