// A slot for one job worker, which runs one job at a time and restarts on demand.
import type { HostResponse, RunJob } from "./messages.generated";
import type { PythonWorker, WorkerFactory } from "./worker-factory";

export class WorkerSlot {
  #worker: PythonWorker | undefined;
  #runningJobId: number | undefined;
  #onReady: (() => void) | undefined;

  constructor(
    readonly startWorker: WorkerFactory,
    readonly sendToBackend: (message: HostResponse) => void,
  ) {}

  /** Starts the worker ahead of its first job. */
  warmUp(onReady?: () => void): void {
    if (this.#worker) onReady?.();
    else this.#onReady = onReady;
    this.#ensureWorker();
  }

  runJob(job: RunJob): void {
    this.#runningJobId = job.number;
    this.#ensureWorker().send(job);
  }

  stop(): void {
    this.#worker?.stop();
    this.#worker = this.#runningJobId = undefined;
  }

  #ensureWorker(): PythonWorker {
    this.#worker ??= this.startWorker<HostResponse>("jobs", {
      onMessage: (message) => {
        if (message.type === "done") this.#runningJobId = undefined;
        this.sendToBackend(message);
      },
      onProgress: (fraction) => fraction === 1 && this.#onReady?.(),
      // The usual cause is running out of memory. The next job starts a new worker.
      onError: () => {
        const jobId = this.#runningJobId;
        this.stop();
        if (jobId !== undefined)
          this.sendToBackend({ type: "done", number: jobId, problem: "failed" });
      },
    });
    return this.#worker;
  }
}
