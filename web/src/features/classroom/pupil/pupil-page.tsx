// The pupil's page for a class: the join form, the waiting screen or the assigned table.
import { useEffect, useRef, useState } from "preact/hooks";
import { useClassConnections } from "../../../api/class-connection";
import { RequestError } from "../../../api/errors";
import { getReconnectMessageId } from "../../../api/reconnecting-socket";
import { findGameInfo } from "../../../api/server-info";
import { GameBox } from "../../../games/game-box";
import { getStoredTokens, recordTableVisit } from "../../../storage/device";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { type Language, language, useTranslate } from "../../../ui/i18n";
import { useRoomSymbol } from "../../../ui/money";
import { LoadingPage, Page } from "../../../ui/page";
import { TakeHomeLink } from "../../../ui/take-home";
import { type ClassSeats, ClassTable } from "../../table/table-page";
import { AvailableHomework } from "../homework/available";
import { JoinClass } from "./join-class";
import { AwaitingApproval, ReleaseNameButtons } from "./release-name";

export function PupilPage({ code }: { code: string }) {
  const t = useTranslate();
  const tokens = getStoredTokens(code);
  if (tokens.length) return <JoinedClass code={code} tokens={tokens} />;
  return (
    <Page title={t("class-title", { code })}>
      <div class="panel stack">
        <JoinClass code={code} />
      </div>
      <AvailableHomework code={code} />
    </Page>
  );
}

function JoinedClass({ code, tokens }: { code: string; tokens: string[] }) {
  const t = useTranslate();
  const connections = useClassConnections(code, tokens);
  const [isAdding, setIsAdding] = useState(false);
  const pupils = connections.flatMap(({ token, snapshot }) =>
    snapshot.value.assignment ? [{ token, ...snapshot.value.assignment }] : [],
  );
  const activePupils = pupils.filter(({ removed }) => !removed);
  const [firstPupil] = [...activePupils, ...pupils];
  useRoomSymbol(firstPupil?.money);
  const info = findGameInfo(firstPupil?.game);
  // The table whose ending is still being viewed. It persists in the lobby until a new game.
  const [finishedTable, setFinishedTable] = useState<ClassSeats | null>(null);
  // A pupil who opens the class after its game is over probably wants the homework.
  const openedAfterGame = useRef(true);
  if (firstPupil && firstPupil.phase !== "over") openedAfterGame.current = false;
  useEffect(() => {
    if (!firstPupil) return;
    language.suggest(firstPupil.language as Language);
    recordTableVisit(code, { game: firstPupil.game, page: "c" });
  }, [firstPupil?.game]);

  const { status, disconnectReason } = connections[0]?.snapshot.value ?? {};
  if (!firstPupil || !info || status === "ended") {
    const error = status === "blocked" ? new RequestError("sockets-blocked") : disconnectReason;
    return <LoadingPage error={error} />;
  }
  const table = activePupils.find((pupil) => pupil.table)?.table;
  const seatedTokens = activePupils
    .filter((pupil) => pupil.table === table)
    .map(({ token }) => token);
  const seats = table ? { code: table, tokens: seatedTokens } : finishedTable;
  if (seats) {
    const onEnding = (isEndingUnseen: boolean) => setFinishedTable(isEndingUnseen ? seats : null);
    return (
      <ClassTable key={seats.code} {...seats} classCode={code} closed={!table} onEnding={onEnding}>
        {openedAfterGame.current && <AvailableHomework code={code} />}
      </ClassTable>
    );
  }
  const applicant = pupils.find(({ standing }) => standing !== "admitted");
  if (applicant) return <AwaitingApproval code={code} pupil={applicant} />;
  const unseatedMessageId = firstPupil.table_damaged
    ? "class-waiting-damaged"
    : `class-waiting-${firstPupil.phase}`;
  const statusMessageId = firstPupil.removed ? "class-removed" : unseatedMessageId;
  const messageId =
    status === "reconnecting" ? getReconnectMessageId(disconnectReason) : statusMessageId;
  return (
    <Page title={firstPupil.class_name || t("class-title", { code })}>
      <div class="panel stack class-welcome" role="status">
        {activePupils.length > 0 && (
          <h2>
            {t("class-you-are-in", { names: t.list(activePupils.map((pupil) => pupil.name)) })}
          </h2>
        )}
        <p>{t(messageId)}</p>
        <ReleaseNameButtons code={code} pupils={activePupils} />
      </div>
      {firstPupil.phase === "lobby" && !firstPupil.removed && !info.real_time && (
        <Button icon="plus" onClick={() => setIsAdding(true)}>
          {t("lobby-share-device")}
        </Button>
      )}
      <AvailableHomework code={code} />
      <div class="box">
        <GameBox info={info} />
      </div>
      <TakeHomeLink />
      {isAdding && (
        <Dialog title={t("lobby-share-device")} onClose={() => setIsAdding(false)}>
          <JoinClass
            code={code}
            companionToken={firstPupil.token}
            onJoined={() => setIsAdding(false)}
          />
        </Dialog>
      )}
    </Page>
  );
}
