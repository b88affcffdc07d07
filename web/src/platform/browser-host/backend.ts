// Runs the backend's worker in the leader tab, and serves its storage and job requests.

import { keyValueStore } from "./key-value-store";
import type {
  FromTab,
  HostRequest,
  HostResponse,
  RequestResult,
  StorageRead,
  StorageWrite,
  ToTab,
} from "./messages.generated";
import { loadParts } from "./parts";
import { backendStatus, updateBackendStatus } from "./status";
import { createWorkerFactory, type PythonWorker } from "./worker-factory";
import { WorkerSlot } from "./worker-slot";

/** The fraction of the progress bar that represents loading the parts. */
const DOWNLOAD_FRACTION = 0.4;

const STORAGE_ERROR_CODES: Record<string, RequestResult["problem"]> = {
  ConstraintError: "taken",
  QuotaExceededError: "full",
};

let loadedPercent = 0;

/** Loaded in every tab, because any may become the leader after the site or file is gone. */
export const workerFactory = loadParts((fraction) => {
  const percent = Math.floor(100 * fraction * DOWNLOAD_FRACTION);
  if (percent > loadedPercent) updateBackendStatus({ progress: percent / 100 });
  loadedPercent = percent;
}).then(createWorkerFactory);

export interface Backend {
  send(message: FromTab): void;
  stop(): void;
}

export async function startBackend(sendToTab: (message: ToTab) => void): Promise<Backend> {
  const [startWorker, { volatileReason }] = await Promise.all([workerFactory, keyValueStore]);
  updateBackendStatus({
    python: "starting",
    storage: volatileReason ?? (hasLocalStorage() ? "working" : "blocked"),
  });
  const sendToBackend = (message: HostResponse) => backendWorker.send(message);
  const slots = {
    play: new WorkerSlot(startWorker, sendToBackend),
    study: new WorkerSlot(startWorker, sendToBackend),
  };
  const stop = () => {
    for (const worker of [backendWorker, slots.play, slots.study]) worker.stop();
  };
  const backendWorker: PythonWorker = startWorker<ToTab | HostRequest>("host", {
    onMessage(message) {
      if (message.type === "read" || message.type === "write")
        void handleStorageRequest(message).then(sendToBackend);
      else if (message.type === "run") slots[message.slot].runJob(message);
      else if (message.type === "replace") {
        slots[message.slot].stop();
        slots[message.slot].warmUp();
        sendToBackend({ type: "done", number: message.number });
      } else sendToTab(message);
    },
    onProgress(fraction) {
      updateBackendStatus({ progress: DOWNLOAD_FRACTION + fraction * (1 - DOWNLOAD_FRACTION) });
      if (fraction < 1) return;
      updateBackendStatus({ python: "ready" });
      // Start the workers sequentially, in the order in which a game needs them.
      slots.play.warmUp(() => slots.study.warmUp());
    },
    onError() {
      stop();
      updateBackendStatus({ python: "failed" });
    },
  });
  return { send: backendWorker.send, stop };
}

/** Seat tokens are in localStorage, so without it a stored game cannot be resumed. */
function hasLocalStorage(): boolean {
  try {
    return localStorage !== null;
  } catch {
    return false;
  }
}

async function handleStorageRequest(request: StorageRead | StorageWrite): Promise<RequestResult> {
  const reply = { type: "done", number: request.number } as const;
  const store = await keyValueStore;
  try {
    if (request.type === "read") {
      return {
        ...reply,
        found: await store.read(request.prefix, request.limit, request.keys_only),
      };
    }
    await store.write(request);
    if (backendStatus.value.storage === "full") updateBackendStatus({ storage: "working" });
    return reply;
  } catch (error) {
    const errorCode = STORAGE_ERROR_CODES[(error as Error | null)?.name ?? ""] ?? "failed";
    if (errorCode === "full") updateBackendStatus({ storage: "full" });
    return { ...reply, problem: errorCode };
  }
}
