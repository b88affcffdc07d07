// Signals that persist in localStorage.
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { storageScope } from "#location";

/**
 * A signal that is persisted in localStorage, if available, and synchronized across tabs.
 *
 * `schema` only validates, so a valid value opens exactly as it was stored. Of an invalid value,
 * the valid parts open, and the stored text is backed up before it is overwritten.
 */
export class StoredSignal<Value> {
  readonly #key: string;
  readonly #signal: Signal<Value>;
  /** The stored text when this tab last read it. */
  #lastRead: string | null = null;
  #needsBackup = false;

  constructor(
    name: string,
    private readonly schema: v.GenericSchema<unknown, Value>,
    private readonly initial: NoInfer<Value>,
  ) {
    this.#key = `lemontable:1:${storageScope}:${name}`;
    this.#signal = signal(initial);
    addEventListener("storage", ({ key }) => key === this.#key && this.#syncFromStorage());
    addEventListener("pageshow", () => this.#syncFromStorage());
  }

  /** Reads storage on every access, because a suspended tab misses `storage` events. */
  get value(): Value {
    this.#syncFromStorage();
    return this.#signal.value;
  }

  /** Returns false if the write fails. `value` is then held in memory until the page closes. */
  set(value: Value): boolean {
    this.#syncFromStorage();
    const isSaved = this.#writeStorage(JSON.stringify(value));
    this.#signal.value = value;
    return isSaved;
  }

  /** Returns false, and restores the previous value, if `value` exceeds the storage quota. */
  setIfRoom(value: Value): boolean {
    const previous = this.value;
    if (this.set(value)) return true;
    if (this.set(previous)) return false;
    // Storage is unavailable altogether, so hold `value` in memory.
    this.set(value);
    return true;
  }

  /** Sets `value` in memory only, unless a value is already stored. */
  suggest(value: Value): void {
    this.#syncFromStorage();
    if ((parseJson(this.#readStorage()) ?? null) === null) this.#signal.value = value;
  }

  #syncFromStorage(): void {
    const text = this.#readStorage();
    if (text === null || text === this.#lastRead) return;
    this.#lastRead = text;
    const stored = parseJson(text);
    this.#needsBackup = !v.is(this.schema, stored);
    if (this.#needsBackup) console.warn(`The stored value ${this.#key} does not match its schema`);
    this.#signal.value = removeInvalidParts(this.schema, stored) ?? this.initial;
  }

  #readStorage(): string | null {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }

  #writeStorage(text: string): boolean {
    try {
      if (this.#needsBackup && this.#lastRead)
        localStorage.setItem(`${this.#key}:invalid-${Date.now()}`, this.#lastRead);
      this.#needsBackup = false;
      localStorage.setItem(this.#key, text);
      this.#lastRead = text;
      return true;
    } catch {
      return false;
    }
  }
}

/**
 * Deletes the innermost invalid member or item of `data` until the rest is valid, so an object that
 * loses a required member is deleted next. Returns undefined if nothing valid is left.
 */
function removeInvalidParts<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown) {
  for (;;) {
    const issue = v.safeParse(schema, data, { abortEarly: true }).issues?.[0];
    if (!issue) return data as Value;
    const step = issue.path?.filter(({ value }) => value !== undefined).at(-1);
    if (step?.type === "array") (step.input as unknown[]).splice(step.key, 1);
    else if (step?.type === "object") delete step.input[step.key];
    else return undefined;
  }
}

function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return undefined;
  }
}
