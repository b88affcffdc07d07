// A socket that reconnects with backoff, and detects a dead connection by pinging.
import { transport } from "#transport";
import type { Channel } from "../platform/transport";
import { fetchResponse } from "./client";
import { getMonotonicTime, syncServerClock } from "./server-clock";
import type { ErrorMessage, Pong } from "./wire.generated";

const PING_INTERVAL_SECONDS = 4;
const RESPONSE_TIMEOUT_SECONDS = 5;
// The fraction of the idle timeout that elapses before a ping is sent.
const IDLE_FRACTION = PING_INTERVAL_SECONDS / (PING_INTERVAL_SECONDS + RESPONSE_TIMEOUT_SECONDS);
const MAX_BACKOFF_SECONDS = 4;
const POLICY_VIOLATION = 1008;

/** `blocked`: HTTP works, but sockets do not open. `ended`: the server rejected the client. */
export type ConnectionStatus = "connecting" | "open" | "reconnecting" | "blocked" | "ended";

/** Avoids `crypto.randomUUID`, which is unavailable over plain HTTP. */
export const createRequestId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export const getReconnectMessageId = (disconnectReason?: ErrorMessage) =>
  disconnectReason?.code === "storage-away" ? "refused-storage-away" : "notice-reconnecting";

const getRoundTrip = ({ sent }: Pong) =>
  Math.min(getMonotonicTime() - sent, RESPONSE_TIMEOUT_SECONDS);

interface SocketListener<Message> {
  onOpen(): void;
  onMessage(message: Message): void;
  onStatusChange(status: ConnectionStatus): void;
}

export class ReconnectingSocket<Message extends { type: string }> {
  #channel: Channel | null = null;
  #failureCount = 0;
  #connectAttemptCount = 0;
  #hasRecentActivity = false;
  #responseTimer: number | undefined;
  #idleTimer: number | undefined;
  /** In seconds, from the latest pong. It is short if another server could take over. */
  #idleTimeout: number | undefined;
  #reconnectTimer: number | undefined;
  #pingInterval = setInterval(() => this.#pingIfIdle(), PING_INTERVAL_SECONDS * 1000);
  #abortController = new AbortController();

  constructor(
    readonly path: string,
    readonly listener: SocketListener<Message>,
  ) {
    const { signal } = this.#abortController;
    const checkConnection = () => (this.#channel ? this.#sendPing() : this.#connect());
    addEventListener("online", checkConnection, { signal });
    document.addEventListener("visibilitychange", checkConnection, { signal });
    this.#connect();
  }

  /** Returns false if the channel is not open. */
  send(message: object): boolean {
    if (!this.#channel?.send(JSON.stringify(message))) return false;
    this.#startResponseTimer();
    return true;
  }

  close(): void {
    this.#abortController.abort();
    clearInterval(this.#pingInterval);
    this.#closeChannel();
  }

  #connect(): void {
    this.#closeChannel();
    this.#connectAttemptCount++;
    this.#startResponseTimer();
    this.#channel = transport.open(this.path, {
      onOpen: () => {
        this.#connectAttemptCount = 0;
        this.#recordActivity();
        this.listener.onOpen();
        this.#sendPing();
      },
      onMessage: (text) => this.#handleMessage(JSON.parse(text)),
      onClose: (code) => {
        if (code !== POLICY_VIOLATION) return this.#scheduleReconnect();
        this.close();
        this.listener.onStatusChange("ended");
      },
    });
  }

  #handleMessage(message: Message): void {
    this.#recordActivity();
    const pong = message.type === "pong" ? (message as unknown as Pong) : null;
    // Allow a slow network several round trips.
    if (pong) this.#idleTimeout = Math.max(pong.silence, 6 * getRoundTrip(pong));
    if (this.#idleTimeout && this.#idleTimeout * IDLE_FRACTION < PING_INTERVAL_SECONDS) {
      this.#idleTimer = setTimeout(
        () => this.#sendPing(),
        this.#idleTimeout * IDLE_FRACTION * 1000,
      );
    }
    if (!pong) {
      this.listener.onMessage(message);
      return;
    }
    syncServerClock(pong.sent, pong.now);
    // The server sends a pong only after it has accepted the hello message.
    this.#failureCount = 0;
    this.listener.onStatusChange("open");
  }

  #pingIfIdle(): void {
    if (!this.#hasRecentActivity) this.#sendPing();
    this.#hasRecentActivity = false;
  }

  #sendPing(): void {
    this.send({ type: "ping", sent: getMonotonicTime() });
  }

  #startResponseTimer(): void {
    // The timeout grows with each failure, so that a very slow network eventually connects.
    const defaultTimeout = RESPONSE_TIMEOUT_SECONDS + Math.min(this.#failureCount, 10);
    const seconds = this.#idleTimeout ? this.#idleTimeout * (1 - IDLE_FRACTION) : defaultTimeout;
    this.#responseTimer ??= setTimeout(() => this.#scheduleReconnect(), seconds * 1000);
  }

  #recordActivity(): void {
    this.#hasRecentActivity = true;
    clearTimeout(this.#responseTimer);
    clearTimeout(this.#idleTimer);
    this.#responseTimer = undefined;
  }

  #scheduleReconnect(): void {
    this.#closeChannel();
    // Jitter prevents a whole classroom from reconnecting at the same instant.
    const seconds = Math.min(0.25 * 2 ** this.#failureCount++, MAX_BACKOFF_SECONDS);
    this.#reconnectTimer = setTimeout(() => this.#connect(), seconds * (500 + 500 * Math.random()));
    if (this.#connectAttemptCount < 3) this.listener.onStatusChange("reconnecting");
    else void this.#checkServerHealth();
  }

  async #checkServerHealth(): Promise<void> {
    const isServerUp = await fetchResponse("GET /healthz", {}).then(
      () => true,
      () => false,
    );
    if (this.#connectAttemptCount < 3 || this.#abortController.signal.aborted) return;
    this.listener.onStatusChange(isServerUp ? "blocked" : "reconnecting");
  }

  #closeChannel(): void {
    clearTimeout(this.#reconnectTimer);
    this.#recordActivity();
    this.#idleTimeout = undefined;
    this.#channel?.close();
    this.#channel = null;
  }
}
