// A table's page: loads the table, connects its seats and provides the `TableSession`.
import "./table.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { request } from "../../api/client";
import { RequestError } from "../../api/errors";
import { useAsync } from "../../api/hooks";
import { findGameInfo } from "../../api/server-info";
import type { TableSummary } from "../../api/wire.generated";
import type { GameModule } from "../../games/contract";
import { GameLoader } from "../../games/game-loader";
import { getStoredTokens, recordTableVisit } from "../../storage/device";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useTranslate } from "../../ui/i18n";
import { useRoomSymbol } from "../../ui/money";
import { LoadingPage, Page } from "../../ui/page";
import { navigate } from "../../ui/router";
import { showToast } from "../../ui/toast";
import { findTable, mapConnectionsBySeat, useAttention, useTableConnections } from "./connections";
import { useEnding } from "./ending";
import { HINT_SLOT_ID } from "./hint";
import { Join } from "./join";
import { Lobby } from "./lobby";
import { TableMenu } from "./menu";
import { useSuppressMissedResult } from "./missed-result";
import { Notices } from "./notices";
import { Play } from "./play";
import { findGoal } from "./result";
import { SessionContext, type TableSession, useSession } from "./session";

const POLL_INTERVAL_MS = 2000;

export function TablePage({ code, isSharedScreen }: { code: string; isSharedScreen: boolean }) {
  const [isWatching, setIsWatching] = useState(isSharedScreen);
  const tokens = isSharedScreen ? [] : getStoredTokens(code);
  const isJoining = !tokens.length && !isWatching;
  const { data: summary, error } = useAsync(
    () => request("GET /api/tables/{code}", { code, token: tokens[0] }),
    [isJoining],
    { refetchInterval: () => isJoining && POLL_INTERVAL_MS },
  );
  useRoomSymbol(summary?.money);
  useEffect(() => {
    if (error?.code === "no-such-table") recordTableVisit(code, { tokens: [] });
    if (error?.code === "class-code") navigate(`c/${code}`, { replace: true });
  }, [error]);
  if (!summary) return <LoadingPage error={error} />;
  if (isJoining) return <Join summary={summary} onWatch={() => setIsWatching(true)} />;
  const props = { summary, tokens, isSharedScreen, roomCode: code, path: `t/${code}` };
  return <Table {...props} onJoin={() => setIsWatching(false)} />;
}

export interface ClassSeats {
  code: string;
  tokens: string[];
}

type ClassTableProps = ClassSeats &
  Pick<Props, "closed" | "onEnding" | "children"> & { classCode: string };

export function ClassTable({ code, classCode, ...props }: ClassTableProps) {
  const load = () => request("GET /api/tables/{code}", { code, token: props.tokens[0] });
  const { data: summary, error } = useAsync(load, [code]);
  if (!summary) return <LoadingPage error={error} />;
  return <Table {...props} summary={summary} roomCode={classCode} path={`c/${classCode}`} />;
}

interface Props {
  roomCode: string;
  path: string;
  summary: TableSummary;
  tokens: string[];
  isSharedScreen?: boolean;
  /** Whether the table's class has closed it. */
  closed?: boolean;
  onEnding?: (unseen: boolean) => void;
  onJoin?: () => void;
  /** Rendered above the table. */
  children?: ComponentChildren;
}

const Table = (props: Props) => (
  <GameLoader game={props.summary.game}>
    {(module) => <ConnectedTable {...props} module={module} />}
  </GameLoader>
);

function ConnectedTable(props: Props & { module: GameModule }) {
  const { roomCode, path, module, tokens, isSharedScreen = false, closed = false } = props;
  const { code, game, pack } = props.summary;
  const t = useTranslate();
  const info = findGameInfo(game);
  const connections = useTableConnections(code, tokens);
  const [sharedConnection] = connections;
  const { status, disconnectReason, state } = sharedConnection?.snapshot.value ?? {};
  const liveTable = findTable(connections);
  const ending = useEnding(liveTable, state, closed);
  const table = ending.retained?.table ?? liveTable;
  useAttention(connections, ending.unseen ? "ending" : "table");
  useSuppressMissedResult(roomCode, ending.unseen);
  useLayoutEffect(() => props.onEnding?.(ending.unseen), [ending.unseen]);
  useEffect(() => recordTableVisit(roomCode, { game }), [liveTable?.game_number]);

  if (status === "blocked" && !table)
    return <LoadingPage error={new RequestError("sockets-blocked")} />;
  if (!sharedConnection || !table || !info || (status === "ended" && !ending.retained))
    return <LoadingPage error={disconnectReason} />;
  const seatConnections = mapConnectionsBySeat(connections);
  const session: TableSession = {
    code,
    roomCode,
    path,
    token: sharedConnection.token,
    info,
    module,
    pack,
    table,
    sharedConnection,
    seatConnections,
    localSeats: [...seatConnections.keys()],
    ending,
    isHost: table.policy.hosted && seatConnections.has(table.host),
    isSharedScreen,
    async sendCommand(command, seat = table.host) {
      const error = await (seatConnections.get(seat) ?? sharedConnection).requestNow(command);
      if (error) showToast(t.error(error));
      return !error;
    },
  };
  return (
    <SessionContext.Provider value={session}>
      <TableLayout notices={<Notices connections={connections} onJoin={props.onJoin} />}>
        {props.children}
        {table.phase === "lobby" ? <Lobby /> : <Play key={table.game_number} />}
      </TableLayout>
    </SessionContext.Provider>
  );
}

function TableLayout(props: { notices: ComponentChildren; children: ComponentChildren }) {
  const t = useTranslate();
  const { code, info, module, table, isSharedScreen } = useSession();
  const [dialog, setDialog] = useState<"rules" | "menu">();
  const closeDialog = () => setDialog(undefined);
  const title = t(`${info.name}-name`);
  const getBadge = () => {
    if (table.deal === "replayed") return t("deal-replayed");
    if (info.options.some(({ name, per_seat }) => per_seat && table.options[name]))
      return t("house-rules");
    const goal = findGoal(code);
    return goal ? t("season-goal", { amount: module.formatScore(goal, t) }) : undefined;
  };
  const toolbar = (
    <>
      <span id={HINT_SLOT_ID} />
      <Button variant="plain" icon="help" onClick={() => setDialog("rules")}>
        <span class="bar-word">{t("rules")}</span>
      </Button>
      <Button variant="plain" icon="menu" label={t("menu")} onClick={() => setDialog("menu")} />
    </>
  );
  const layout = table.phase === "lobby" ? "wide" : "table";
  return (
    <div class={isSharedScreen ? "shared-screen" : undefined}>
      <Page {...props} title={title} badge={getBadge()} layout={layout} toolbar={toolbar} />
      {dialog === "rules" && (
        <Dialog wide title={t("rules-of", { game: title })} onClose={closeDialog}>
          <module.Rules game={info.name} />
        </Dialog>
      )}
      {dialog === "menu" && <TableMenu onClose={closeDialog} />}
    </div>
  );
}
