// A reference-counted pool of connections, shared by all components.
import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

interface PooledConnection {
  snapshot: ReadonlySignal<unknown>;
  close(): void;
}

const pool = new Map<string, { connection: PooledConnection; referenceCount: number }>();

/**
 * Returns one connection for each key of `factories`, and rerenders when a snapshot changes.
 * Callers with the same key share a connection, which closes after the last of them unmounts.
 */
export function usePooledConnections<Pooled extends PooledConnection>(
  factories: Record<string, () => Pooled>,
): Pooled[] {
  const entries = Object.entries(factories).map(([key, create]) => {
    const entry = pool.get(key) ?? { connection: create(), referenceCount: 0 };
    pool.set(key, entry);
    // Subscribe the calling component.
    void entry.connection.snapshot.value;
    return entry;
  });
  useLayoutEffect(() => {
    for (const entry of entries) entry.referenceCount++;
    return () => {
      for (const entry of entries) entry.referenceCount--;
      // Deferred, because the next page may reuse the same connections.
      setTimeout(closeUnusedConnections);
    };
  }, [Object.keys(factories).join()]);
  return entries.map(({ connection }) => connection as Pooled);
}

function closeUnusedConnections(): void {
  for (const [key, { connection, referenceCount }] of pool) {
    if (referenceCount) continue;
    connection.close();
    pool.delete(key);
  }
}
