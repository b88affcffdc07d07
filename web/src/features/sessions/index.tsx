// Keeps this device connected to its most recent tables and classes on every page, so that a player
// is notified when a game starts or ends.
import { useEffect } from "preact/hooks";
import { normalizeCode, type StoredTable, storedTables } from "../../storage/device";
import { MissedResultNotice } from "../table/missed-result";
import { ClassMonitor } from "./class-monitor";
import { syncFinishedGames } from "./game-sync";
import { TableMonitor } from "./table-monitor";

const MAX_MONITORED_COUNT = 3;
const MONITORED_HOURS = 12;

export function SessionMonitor({ segments: [page, parameter = "", view] }: { segments: string[] }) {
  const tables = storedTables.value.filter(({ game }) => game);
  useEffect(() => {
    if (page === "games" || page === "me") void syncAllGames(tables.filter(({ over }) => !over));
  }, [page]);
  // A shared screen shows no individual player's notices.
  if (page === "teach" || view === "screen") return null;
  const currentCode = page === "t" || page === "c" ? normalizeCode(parameter) : null;
  const since = Date.now() - MONITORED_HOURS * 3600_000;
  const monitoredTables = tables.filter(
    ({ code, at }, index) => code === currentCode || (index < MAX_MONITORED_COUNT && at > since),
  );
  return (
    <div class="notices" role="status">
      {monitoredTables.map((table) => {
        const Monitor = table.page === "c" ? ClassMonitor : TableMonitor;
        const isCurrentPage = table.code === currentCode;
        return <Monitor key={table.code} storedTable={table} isCurrentPage={isCurrentPage} />;
      })}
      <MissedResultNotice />
    </div>
  );
}

async function syncAllGames(tables: StoredTable[]): Promise<void> {
  // A table that is unreachable is retried on the next visit.
  for (const { code } of tables) await syncFinishedGames(code).catch(() => {});
}
