// A connection to a table or a class, which resends each request until it gets a reply.
import { type Signal, signal } from "@preact/signals";
import { type ConnectionStatus, createRequestId, ReconnectingSocket } from "./reconnecting-socket";
import type { Ack, ErrorMessage } from "./wire.generated";

export type WithoutId<Request> = Request extends unknown ? Omit<Request, "id"> : never;

export interface ConnectionSnapshot {
  status: ConnectionStatus;
  /** The error with which the backend last closed this connection. */
  disconnectReason?: ErrorMessage;
}

export interface PendingRequest<Command> {
  request: Command & { id: string };
  resolve: (error: ErrorMessage | null) => void;
  sendCount: number;
  resendOnReconnect: boolean;
}

const UNREACHABLE: ErrorMessage = {
  type: "refused",
  id: null,
  code: "unreachable",
  reason: "",
  details: {},
};

export abstract class Connection<
  Command,
  Message extends { type: string },
  Snapshot extends ConnectionSnapshot,
> {
  readonly snapshot: Signal<Snapshot>;
  protected readonly socket: ReconnectingSocket<Message>;
  protected readonly pendingRequests = new Map<string, PendingRequest<Command>>();
  /** Whether the current socket has received a snapshot. Until then, requests are queued. */
  protected isSynced = false;

  constructor(path: string, getHello: () => object, initialSnapshot: Snapshot) {
    this.snapshot = signal(initialSnapshot);
    this.socket = new ReconnectingSocket(path, {
      onOpen: () => {
        this.isSynced = false;
        this.socket.send({ type: "hello", ...getHello() });
      },
      onMessage: (message) => this.handleMessage(message),
      onStatusChange: (status) => {
        if (status !== "open") this.#handleDisconnect();
        if (status !== this.snapshot.peek().status) this.updateSnapshot({ status });
      },
    });
  }

  /** Resends `command` after each reconnect until it gets a reply. Its id makes it idempotent. */
  request(command: Command, resendOnReconnect = true): Promise<ErrorMessage | null> {
    return new Promise((resolve) => {
      const request = { ...command, id: createRequestId() };
      const sendCount = Number(this.isSynced && this.socket.send(request));
      this.pendingRequests.set(request.id, { request, resolve, sendCount, resendOnReconnect });
      this.updateSnapshot({});
    });
  }

  /** Fails while disconnected, for a `command` that must not take effect after a delay. */
  async requestNow(command: Command): Promise<ErrorMessage | null> {
    return this.isSynced ? this.request(command, false) : UNREACHABLE;
  }

  close(): void {
    this.socket.close();
  }

  protected abstract handleMessage(message: Message): void;

  protected handleReply(message: Ack | ErrorMessage): void {
    const error = message.type === "refused" ? message : null;
    if (message.id !== null) this.resolveRequest(message.id, error);
    this.updateSnapshot(message.id === null && error ? { disconnectReason: error } : {});
  }

  /** Applies `changes`. If they are a new socket's first snapshot, resends the pending requests. */
  protected syncSnapshot(changes: Partial<Snapshot>): void {
    for (const pending of this.isSynced ? [] : this.pendingRequests.values()) {
      pending.sendCount += Number(this.socket.send(pending.request));
    }
    this.isSynced = true;
    this.updateSnapshot({ ...changes, disconnectReason: undefined });
  }

  protected resolveRequest(id: string, error: ErrorMessage | null): void {
    this.pendingRequests.get(id)?.resolve(error);
    this.pendingRequests.delete(id);
  }

  #handleDisconnect(): void {
    this.isSynced = false;
    for (const [id, { resendOnReconnect }] of this.pendingRequests)
      if (!resendOnReconnect) this.resolveRequest(id, UNREACHABLE);
  }

  protected updateSnapshot(changes: Partial<Snapshot> | Partial<ConnectionSnapshot>): void {
    this.snapshot.value = { ...this.snapshot.peek(), ...changes };
  }
}
