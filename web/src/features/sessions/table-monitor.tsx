// Monitors a table at which this device has a seat.
import { useEffect } from "preact/hooks";
import { useAsync } from "../../api/hooks";
import { updateStoredTable } from "../../storage/device";
import { useTranslate } from "../../ui/i18n";
import { showToast } from "../../ui/toast";
import { findTable, useTableConnections } from "../table/connections";
import { deniedTableCode } from "../table/join";
import { useSuppressMissedResult } from "../table/missed-result";
import { syncFinishedGames } from "./game-sync";
import { type MonitorProps, TableNotice } from "./table-notice";

export function TableMonitor(props: MonitorProps) {
  const { storedTable, isCurrentPage } = props;
  const t = useTranslate();
  const { code, tokens } = storedTable;
  const connections = useTableConnections(code, tokens);
  const table = findTable(connections);
  const over = table?.phase === "over";
  const revocations = connections.flatMap(({ token, isSpectator, snapshot }) => {
    const reason = snapshot.value.disconnectReason;
    const isRevoked = reason?.code === "bad-token" || reason?.code === "no-such-table";
    return token && !isSpectator && isRevoked ? [{ token, reason }] : [];
  });
  const revokedTokens = revocations.map(({ token }) => token);
  useEffect(() => {
    const reason = isCurrentPage ? revocations[0]?.reason : undefined;
    if (reason?.details.denied) deniedTableCode.value = code;
    else if (reason?.code === "bad-token") showToast(t.error(reason));
  }, [revokedTokens.join()]);
  useEffect(() => {
    if (table) updateStoredTable(code, { over });
  }, [table && over]);

  const finishedCount = table ? table.game_number - Number(!over && table.phase !== "lobby") : 0;
  const needsSync = finishedCount > (storedTable.filed ?? 0) || revokedTokens.length > 0;
  useAsync(
    async () => needsSync && syncFinishedGames(code, revokedTokens),
    [finishedCount, revokedTokens.join()],
  );
  useSuppressMissedResult(code, isCurrentPage && over);
  return table && <TableNotice {...props} connections={connections} table={table} />;
}
