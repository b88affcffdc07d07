// The form where a pupil selects or enters a name to join a class.
import { useEffect, useRef } from "preact/hooks";
import { request } from "../../../api/client";
import { RequestError } from "../../../api/errors";
import { useAction, useApiQuery } from "../../../api/hooks";
import type { ClassSummary, FreeName } from "../../../api/wire.generated";
import { saveToken } from "../../../storage/device";
import { Button } from "../../../ui/button";
import { type Language, language, useTranslate } from "../../../ui/i18n";
import { ErrorText } from "../../../ui/page";
import { NameForm } from "../../profiles/name-form";
import { LESSON_MODES } from "../lessons/modes";
import { sortByName } from "../selectors";

const POLL_INTERVAL_MS = 2000;

type Identity = { name: string } | { pupil: number };
type Join = (identity: Identity) => Promise<void>;

interface Props {
  code: string;
  /** The token of a pupil who is already on this device, if it is shared. */
  companionToken?: string;
  onJoined?(): void;
}

export function JoinClass({ code, companionToken, onJoined }: Props) {
  const t = useTranslate();
  const polling = { refetchInterval: () => POLL_INTERVAL_MS };
  const { data: summary, error } = useApiQuery("GET /api/classes/{code}", { code }, polling);
  useEffect(() => {
    if (summary) language.suggest(summary.language as Language);
  }, [summary?.language]);
  const joinClass: Join = async (body) => {
    const parameters = { code, body, token: companionToken };
    const { token } = await request("POST /api/classes/{code}/pupils", parameters);
    saveToken(code, token);
    onJoined?.();
  };
  // `code` came from a link or was just validated, so the class is gone, not mistyped.
  if (error?.code === "no-such-table") return <ErrorText error={new RequestError("class-gone")} />;
  if (!summary) return <ErrorText error={error} />;
  if (!LESSON_MODES[summary.way].usesDevices) return <p>{t(`refused-${summary.way}-lesson`)}</p>;
  return <NamePicker key={summary.lesson} {...{ summary, joinClass }} />;
}

function NamePicker({ summary, joinClass }: { summary: ClassSummary; joinClass: Join }) {
  const t = useTranslate();
  const { run, busy, error } = useAction();
  const { free_names, door_open, naming } = summary;
  const names = useStableNames(free_names);
  const joinAs = (identity: Identity) => run(() => joinClass(identity));
  const hasListedNames = names.length > 0;
  const blockReason = door_open ? naming === "listed" && "listed-only" : "door-closed";
  return (
    <>
      {summary.name && <bdi class="soft">{summary.name}</bdi>}
      {hasListedNames && <h2>{t("class-tap-name")}</h2>}
      <ErrorText error={error} />
      {hasListedNames && (
        <div class="class-name-buttons">
          {names.map(({ id, name, isTaken }) => (
            <Button key={id} inactive={busy || isTaken} onClick={() => joinAs({ pupil: id })}>
              <bdi>{name}</bdi>
            </Button>
          ))}
        </div>
      )}
      {hasListedNames && !blockReason && <h2>{t("class-not-listed")}</h2>}
      {blockReason ? (
        <p>{t(`refused-${blockReason}`)}</p>
      ) : naming === "made-up" ? (
        <Button variant="primary big" inactive={busy} onClick={() => joinAs({ name: "" })}>
          {t("class-get-name")}
        </Button>
      ) : (
        <NameForm
          submitLabel={t("join")}
          skipAutofocus={hasListedNames}
          onName={(name) => joinClass({ name })}
        />
      )}
    </>
  );
}

/** Keeps taken names in the list, so that buttons do not shift while a pupil taps. */
function useStableNames(freeNames: readonly FreeName[]) {
  const locale = useTranslate().language;
  const namesById = useRef(new Map<number, string>()).current;
  for (const { id, name } of freeNames) namesById.set(id, name);
  const isTaken = (id: number) => !freeNames.some((freeName) => freeName.id === id);
  const names = [...namesById].map(([id, name]) => ({ id, name, isTaken: isTaken(id) }));
  return sortByName(names, locale);
}
