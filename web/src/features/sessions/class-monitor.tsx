// Monitors a class that this device has joined, and the table that it assigns.
import { useEffect, useRef } from "preact/hooks";
import { useClassConnections } from "../../api/class-connection";
import { useAsync } from "../../api/hooks";
import { taughtClasses } from "../../storage/device";
import { navigate } from "../../ui/router";
import { findTable, useTableConnections } from "../table/connections";
import { useSuppressMissedResult } from "../table/missed-result";
import { syncFinishedGames } from "./game-sync";
import { type MonitorProps, TableNotice } from "./table-notice";

/** Other disconnect reasons, such as too many tabs, must not discard a pupil's token. */
const REVOKED_TOKEN_CODES = ["bad-token", "no-such-table", "class-deleted"];

export function ClassMonitor(props: MonitorProps) {
  const { storedTable, isCurrentPage } = props;
  const { code, tokens } = storedTable;
  const connections = useClassConnections(code, tokens);
  const assignments = connections.flatMap(({ snapshot }) => snapshot.value.assignment ?? []);
  const phase = assignments[0]?.phase;
  const table = assignments.find((assignment) => assignment.table && !assignment.removed)?.table;
  const revokedTokens = connections
    .filter(({ snapshot }) =>
      REVOKED_TOKEN_CODES.includes(snapshot.value.disconnectReason?.code ?? ""),
    )
    .map(({ token }) => token);
  const needsSync = phase !== undefined || revokedTokens.length > 0;
  useAsync(
    async () => needsSync && syncFinishedGames(code, revokedTokens),
    [phase, table, revokedTokens.join()],
  );
  useSuppressMissedResult(code, isCurrentPage && phase === "over");

  // Undefined until the first assignment arrives.
  const previousTable = useRef<string | null>(undefined);
  useEffect(() => {
    if (!phase) return;
    const hasStarted = phase === "playing" && table && previousTable.current !== undefined;
    // Do not redirect a teacher who has joined their own class as a pupil.
    const isTeacher = taughtClasses.value.some((taughtClass) => taughtClass.code === code);
    if (hasStarted && table !== previousTable.current && !isCurrentPage && !isTeacher)
      navigate(`c/${code}`);
    previousTable.current = table ?? null;
  }, [phase, table]);

  if (!table) return null;
  const seatTokens = connections.flatMap(({ snapshot, token }) =>
    snapshot.value.assignment?.table === table ? [token] : [],
  );
  return <AssignedTableMonitor key={table} {...props} code={table} tokens={seatTokens} />;
}

function AssignedTableMonitor(props: MonitorProps & { code: string; tokens: string[] }) {
  const connections = useTableConnections(props.code, props.tokens);
  const table = findTable(connections);
  return table && <TableNotice {...props} connections={connections} table={table} />;
}
