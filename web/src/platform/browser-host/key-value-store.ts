// The backend's key-value store: IndexedDB, or memory if IndexedDB is unavailable.
import { type IDBPDatabase, openDB } from "idb";
import { storageScope } from "./location";
import type { StorageWrite } from "./messages.generated";

/** A later version must migrate this format in `upgrade`. */
const DATABASE_VERSION = 1;
const STORE_NAME = "shelf";

type Changes = Pick<StorageWrite, "added" | "changed" | "erased">;

export interface KeyValueStore {
  /** Why the store is not persistent. `newer`: a later release has upgraded the database. */
  volatileReason?: "blocked" | "newer";
  read(prefix: string, limit?: number | null, keysOnly?: boolean): Promise<Record<string, string>>;
  /**
   * Resolves once `changes` are durable. Rejects with a ConstraintError if an `added` key exists.
   */
  write(changes: Changes): Promise<void>;
}

const getPrefixRange = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

let connection: Promise<IDBPDatabase> | undefined;

function resetConnection(): void {
  connection = undefined;
}

/** Reopens a closed connection, because phones close those of background pages. */
async function getDatabase(): Promise<IDBPDatabase> {
  connection ??= openDB(`lemontable:${storageScope}`, DATABASE_VERSION, {
    upgrade: (database) => database.createObjectStore(STORE_NAME),
    terminated: resetConnection,
    blocking() {
      connection?.then((database) => database.close());
      resetConnection();
    },
  });
  connection.catch(resetConnection);
  return connection;
}

const indexedDbStore: KeyValueStore = {
  async read(prefix, limit, keysOnly) {
    const { store } = (await getDatabase()).transaction(STORE_NAME);
    const query = [getPrefixRange(prefix), limit ?? undefined] as const;
    const [keys, values] = await Promise.all([
      store.getAllKeys(...query),
      keysOnly ? [] : store.getAll(...query),
    ]);
    return Object.fromEntries(keys.map((key, index) => [key, values[index] ?? ""]));
  },

  async write({ added, changed, erased }) {
    const database = await getDatabase();
    const transaction = database.transaction(STORE_NAME, "readwrite", { durability: "strict" });
    const { store, done } = transaction;
    await Promise.all([
      ...erased.map((prefix) => store.delete(getPrefixRange(prefix))),
      ...Object.entries(added).map(([key, value]) => store.add(value, key)),
      ...Object.entries(changed).map(([key, value]) =>
        value === null ? store.delete(key) : store.put(value, key),
      ),
      done,
      // After an abort, each pending request has an AbortError, and the transaction has the cause.
    ]).catch((error) => Promise.reject(transaction.error ?? error));
  },
};

function createMemoryStore(volatileReason: KeyValueStore["volatileReason"]): KeyValueStore {
  const entries = new Map<string, string>();
  const listKeys = (prefix: string) => [...entries.keys()].filter((key) => key.startsWith(prefix));
  return {
    volatileReason,
    async read(prefix, limit) {
      const keys = listKeys(prefix).sort();
      return Object.fromEntries(
        keys.slice(0, limit ?? undefined).map((key) => [key, entries.get(key) ?? ""]),
      );
    },
    async write({ added, changed, erased }) {
      if (Object.keys(added).some((key) => entries.has(key))) {
        throw new DOMException("An added key already exists", "ConstraintError");
      }
      for (const key of erased.flatMap(listKeys)) entries.delete(key);
      for (const [key, value] of Object.entries({ ...added, ...changed })) {
        if (value === null) entries.delete(key);
        else entries.set(key, value);
      }
    },
  };
}

export const keyValueStore: Promise<KeyValueStore> = getDatabase().then(
  () => indexedDbStore,
  (error) => createMemoryStore(error?.name === "VersionError" ? "newer" : "blocked"),
);
