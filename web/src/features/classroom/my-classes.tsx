// Lists the classes whose tokens this browser has, and for the operator, all other classes.
import { request } from "../../api/client";
import { toRequestError } from "../../api/errors";
import { useAction, useAsync } from "../../api/hooks";
import { operatorToken, serverInfo } from "../../api/server-info";
import type { LessonList } from "../../api/wire.generated";
import { getLocalDate } from "../../platform/download";
import { saveTaughtClass, taughtClasses } from "../../storage/device";
import { Button } from "../../ui/button";
import { useTranslate } from "../../ui/i18n";
import { ErrorText } from "../../ui/page";
import { Link, navigate } from "../../ui/router";
import { useDialog } from "../../ui/use-dialog";
import { OpenClassFile } from "./class-file";
import { formatDate } from "./dates";
import { DeleteClassDialog, shouldShowCode } from "./delete-class";
import { appendPreset, type Preset } from "./lessons/presets";

/** A class without `token` needs the operator's token. A damaged class has no lessons. */
type ClassListing = LessonList & { token?: string };

async function fetchListing(code: string, token: string): Promise<ClassListing[]> {
  try {
    return [{ ...(await request("GET /api/classes/{code}/lessons", { code, token })), token }];
  } catch (thrown) {
    const error = toRequestError(thrown);
    if (error.retryable) throw error;
    // Keep the saved token, since the class may be restored from a backup.
    return error.code === "table-damaged"
      ? [{ code, token, name: "", pupils: 0, lessons: [] }]
      : [];
  }
}

async function fetchMyClasses(): Promise<ClassListing[]> {
  const requests = taughtClasses.value.map(({ code, token }) => fetchListing(code, token));
  const savedClasses = (await Promise.all(requests)).flat();
  const operatorClasses = serverInfo.value.operator
    ? await request("GET /api/own-classes", { token: operatorToken.value })
    : [];
  const getLatestDate = ({ lessons }: LessonList) => lessons.at(-1)?.date ?? "";
  return [
    ...savedClasses,
    ...operatorClasses.filter(({ code }) => !savedClasses.some((saved) => saved.code === code)),
  ].sort((a, b) => getLatestDate(b).localeCompare(getLatestDate(a)));
}

export function MyClasses({ preset }: { preset: Preset | undefined }) {
  const t = useTranslate();
  const savedClassCount = taughtClasses.value.length;
  const { data: classes = [], error, refetch } = useAsync(fetchMyClasses, [savedClassCount]);
  return (
    <>
      {classes.length > 0 && (
        <section class="stack">
          <h2>{t("term-my-classes")}</h2>
          <ul class="plain-list term-classes">
            {classes.map((listing) => (
              <ClassCard key={listing.code} {...{ listing, preset }} onDeleted={refetch} />
            ))}
          </ul>
        </section>
      )}
      <ErrorText error={error} />
      <div class="term-heading">
        <h2>{t("term-new-class")}</h2>
        <OpenClassFile />
      </div>
    </>
  );
}

interface ClassCardProps {
  listing: ClassListing;
  preset: Preset | undefined;
  onDeleted(): void;
}

function ClassCard({ listing, preset, onDeleted }: ClassCardProps) {
  const t = useTranslate();
  const { code, token, name, pupils, lessons } = listing;
  const [dialog, openDialog] = useDialog();
  const { run, busy, error } = useAction();
  const lastLesson = lessons.at(-1);
  const isLessonPast = lastLesson && lastLesson.date !== getLocalDate();
  const classPath = isLessonPast ? `teach/${code}/lessons` : `teach/${code}`;
  const newLessonPath = appendPreset(`teach/${code}/new`, preset);
  const requestToken = () =>
    request("POST /api/own-classes/{code}/keys", { code, token: operatorToken.value });
  const openClass = (path: string) =>
    run(async () => {
      if (!token) saveTaughtClass(code, (await requestToken()).token);
      navigate(path);
    });
  const confirmDeletion = () => openDialog(DeleteClassDialog, { code, token, name, onDeleted });
  const title = (
    <>
      <bdi>{name || t("term-unnamed")}</bdi> {shouldShowCode(name) && <small>{code}</small>}
    </>
  );
  return (
    <li class="panel stack">
      <h3>{token ? <Link to={classPath}>{title}</Link> : title}</h3>
      <p class="soft">
        {lastLesson
          ? t("term-class-about", {
              pupils,
              lessons: lessons.length,
              date: formatDate(lastLesson.date, t),
            })
          : t("term-damaged")}
      </p>
      <div class="row">
        {lastLesson && (
          <>
            <Button
              variant="go"
              icon="plus"
              inactive={busy}
              onClick={() => openClass(newLessonPath)}
            >
              {t("term-new-lesson")}
            </Button>
            <Button inactive={busy} onClick={() => openClass(classPath)}>
              {t("term-open")}
            </Button>
          </>
        )}
        <Button variant="plain" onClick={confirmDeletion}>
          {t("term-delete")}
        </Button>
      </div>
      <ErrorText error={error} />
      {dialog}
    </li>
  );
}
