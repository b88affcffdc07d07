// Parses the few record fields that the client reads. Only the backend validates a record.
import type { Options } from "../api/server-info";

export interface RecordHeader {
  players: number;
  names: string[];
  options: Options;
  pack?: object;
  pack_name?: string;
}

interface RecordLine {
  seat?: number;
  stop?: boolean;
  at?: number;
  by?: string;
  hint?: boolean;
  name?: string;
}

const splitLines = (record: string) => record.trim().split(/[\r\n]+/);

/** `record` must be well formed, as one from the backend is. */
export const parseRecord = (record: string) =>
  splitLines(record).map((line) => JSON.parse(line)) as [RecordHeader, ...RecordLine[]];

/** Returns an empty object if `record` is malformed. */
export function parseRecordHeader(record: string): Partial<RecordHeader> {
  try {
    return { ...JSON.parse(splitLines(record)[0] ?? "") };
  } catch {
    return {};
  }
}
