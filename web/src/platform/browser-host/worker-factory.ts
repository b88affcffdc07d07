// Starts Python workers.
import { decompress, type Parts } from "./parts";
import type { LaunchMessage, WorkerEvent } from "./python-worker";

export interface WorkerListener<Message> {
  onMessage(message: Message): void;
  onError(): void;
  /** The worker is ready when `fraction` is 1. */
  onProgress?(fraction: number): void;
}

export interface PythonWorker {
  /** May be called before the worker is ready. */
  send(message: object): void;
  stop(): void;
}

export type WorkerFactory = <Message>(
  role: keyof typeof ROLES,
  listener: WorkerListener<Message>,
) => PythonWorker;

/** The backend omits NumPy to start faster, since only jobs use it. */
const ROLES = {
  host: ["lemontable.adapters.browser.host_worker", ["libraries", "lemontable"]],
  jobs: ["lemontable.adapters.browser.job_worker", ["libraries", "numbers", "lemontable"]],
} as const;

export async function createWorkerFactory(parts: Parts): Promise<WorkerFactory> {
  // A `file:` page can start a module worker only from a data URL.
  const scriptUrl = await toDataUrl(await decompress(parts.worker).blob());
  return (role, listener) => {
    const [module, packages] = ROLES[role];
    const worker = new Worker(scriptUrl, { type: "module", name: role });
    const stop = () => Object.assign(worker, { onmessage: null, onerror: null }).terminate();
    const handleFailure = (reason: string) => {
      console.error(`Python stopped: ${reason}`);
      stop();
      listener.onError();
    };
    worker.onerror = ({ message }) => handleFailure(message);
    worker.onmessage = ({ data }: MessageEvent<string | WorkerEvent>) => {
      if (typeof data === "string") listener.onMessage(JSON.parse(data));
      else if ("failure" in data) handleFailure(data.failure);
      else listener.onProgress?.(data.progress);
    };
    worker.postMessage({
      module,
      parts: { python: parts.python, standard: parts.standard },
      packages: packages.map((name) => parts[name]),
    } satisfies LaunchMessage);
    return { send: (message) => worker.postMessage(JSON.stringify(message)), stop };
  };
}

function toDataUrl(script: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([script], { type: "text/javascript" }));
  return new Promise((resolve) =>
    reader.addEventListener("load", () => resolve(String(reader.result))),
  );
}
