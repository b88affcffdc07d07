// The errors that the client shows. The text of each is `refused-<code>` in the catalogs.
import { SERVER_ERRORS } from "./errors.generated";
import type { ErrorMessage } from "./wire.generated";

/** The codes that originate in the client. */
type ClientErrorCode =
  | "child-name-taken"
  | "class-gone"
  | "link-cut-off"
  | "link-unknown"
  | "not-on-device"
  | "pack-elsewhere"
  | "pack-unfinished"
  | "saved-damaged"
  | "saved-encoding"
  | "saved-newer"
  | "teacher-link-needed"
  | "unreachable";

export type ErrorCode = keyof typeof SERVER_ERRORS | ClientErrorCode;

const RETRY_POLICIES: Partial<Record<ErrorCode, { retryable: boolean }>> = {
  ...SERVER_ERRORS,
  unreachable: { retryable: true },
};

export class RequestError extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly reason: string = code,
    readonly details: ErrorMessage["details"] = {},
  ) {
    super(reason);
  }

  /** Whether the same request could succeed later. */
  get retryable(): boolean {
    return RETRY_POLICIES[this.code]?.retryable ?? false;
  }
}

/** Every expected failure is a `RequestError` already, so any other `error` is logged as a bug. */
export function toRequestError(error: unknown): RequestError {
  if (error instanceof RequestError) return error;
  console.error("Unexpected error", error);
  return new RequestError("unreachable");
}
