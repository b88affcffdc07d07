// This device's connections to a table.
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePooledConnections } from "../../api/connection-pool";
import { type Attention, TableConnection } from "../../api/table-connection";

/** Open a connection for each token. The first one returned is a session's `sharedConnection`. */
export function useTableConnections(code: string, tokens: readonly string[]): TableConnection[] {
  const seats = tokens.map((token) => [`${code} ${token}`, () => new TableConnection(code, token)]);
  const spectator = [
    `${code} watch ${tokens}`,
    () => new TableConnection(code, tokens[0] ?? null, true, tokens),
  ];
  return usePooledConnections(
    Object.fromEntries(tokens.length === 1 ? seats : [spectator, ...seats]),
  );
}

/** Report `attention` on each of `connections`, and report "elsewhere" on unmount. */
export function useAttention(connections: readonly TableConnection[], attention: Attention): void {
  const latestConnections = useRef(connections);
  const report = (value: Attention) => {
    for (const connection of latestConnections.current) connection.setAttention(value);
  };
  useLayoutEffect(() => {
    latestConnections.current = connections;
    report(attention);
  });
  useLayoutEffect(() => () => report("elsewhere"), []);
}

export const findTable = (connections: readonly TableConnection[]) =>
  connections.map(({ snapshot }) => snapshot.value.table).find(Boolean);

export function mapConnectionsBySeat(connections: readonly TableConnection[]) {
  const entries = connections.flatMap((connection) => {
    const seat = connection.snapshot.value.state?.seat ?? null;
    return seat === null ? [] : [[seat, connection] as const];
  });
  return new Map(entries.sort(([a], [b]) => a - b));
}
