// Hooks that track the results of queries and of the user's actions.
import {
  focusManager,
  keepPreviousData,
  notifyManager,
  QueryClient,
  useQuery,
} from "@tanstack/preact-query";
import { useMemo, useRef, useState } from "preact/hooks";
import { buildRequest, type JsonRouteKey, type Requests, type Responses, request } from "./client";
import { type RequestError, toRequestError } from "./errors";

const RETRY_DELAY_SECONDS = 2;

declare module "@tanstack/preact-query" {
  interface Register {
    defaultError: RequestError;
  }
}

const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The backend may run on the LAN or in this browser, so `navigator.onLine` is irrelevant.
      networkMode: "always",
      gcTime: 0,
      structuralSharing: false,
      placeholderData: keepPreviousData,
      retry: (_failureCount, error) => error.retryable,
      retryDelay: RETRY_DELAY_SECONDS * 1000,
    },
  },
});

// Keep retrying and polling in a hidden tab, which may be storing a finished game.
focusManager.setFocused(true);
// The default, `setTimeout`, is throttled in a hidden tab.
notifyManager.setScheduler(queueMicrotask);

interface QueryOptions<Data> {
  enabled?: boolean;
  /** Returns the delay in milliseconds before the next load, or false to stop polling. */
  refetchInterval?: (data: Data) => number | false;
  /** The identity that the data belongs to. No data is kept across a change of `owner`. */
  owner?: string | null;
}

let queryCount = 0;

/**
 * Calls `load` whenever `deps` change, and retries it after a retryable error. Meanwhile, `data` is
 * the previous result. Each query key is unique, so no two components ever share data.
 */
export function useAsync<Data>(
  load: (signal: AbortSignal) => Promise<Data>,
  deps: readonly unknown[],
  { enabled, refetchInterval, owner }: QueryOptions<Data> = {},
) {
  const [refetchCount, setRefetchCount] = useState(0);
  const queryId = useMemo(() => queryCount++, [owner, refetchCount, ...deps]);
  const { data, error, failureReason, isPlaceholderData } = useQuery(
    {
      queryKey: [queryId],
      async queryFn({ signal }) {
        try {
          // The result is wrapped, because TanStack Query rejects undefined.
          return { owner, result: await load(signal) };
        } catch (cause) {
          throw toRequestError(cause);
        }
      },
      enabled,
      refetchInterval: ({ state }) =>
        state.data && !state.error && refetchInterval ? refetchInterval(state.data.result) : false,
    },
    queryClient,
  );
  return {
    data: error || data?.owner !== owner ? undefined : data?.result,
    error: failureReason ?? undefined,
    /** Whether `data` was loaded for earlier `deps`, or before `refetch`. */
    isStale: isPlaceholderData,
    /** Always starts a new load. TanStack's own `refetch` may join one that predates a write. */
    refetch: () => setRefetchCount((count) => count + 1),
  };
}

/** Requests `route` whenever its URL, its body, its token or `version` changes. */
export function useApiQuery<Route extends JsonRouteKey>(
  route: Route,
  input: Requests[Route],
  options: QueryOptions<Responses[Route]> & { version?: unknown } = {},
) {
  const key = JSON.stringify([buildRequest(route, input), options.version]);
  return useAsync(() => request(route, input), [key], { owner: input.token, ...options });
}

/**
 * Runs one action at a time, so that a double tap cannot submit twice. Unlike `useMutation`, `run`
 * calls `action` synchronously, within the user's gesture and before any further input.
 */
export function useAction() {
  const isRunning = useRef(false);
  const [error, setError] = useState<RequestError>();
  const [busy, setBusy] = useState(false);
  const run = async (action: () => Promise<unknown>) => {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    setError(undefined);
    try {
      await action();
    } catch (cause) {
      setError(toRequestError(cause));
    }
    isRunning.current = false;
    setBusy(false);
  };
  return { run, busy, error };
}
