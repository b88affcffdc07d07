// Leader election among tabs. Only the leader runs the backend, so that no game can diverge. It
// holds a Web Lock, which passes to the next tab when it closes.
import { type Backend, startBackend } from "./backend";
import { storageScope } from "./location";
import type { FromTab, ToTab } from "./messages.generated";
import { type BackendStatus, backendStatus, updateBackendStatus } from "./status";

const PING_INTERVAL_SECONDS = 1;
const LEADER_TIMEOUT_SECONDS = 4;

type BroadcastMessage =
  | { type: "ping"; tab: string }
  | { type: "leader-status"; tab: string; status: BackendStatus }
  | { type: "to-leader"; leader: string; tab: string; message: FromTab }
  | { type: "to-follower"; message: ToTab };

interface TabListener {
  onMessage(message: ToTab): void;
  /** No message that was sent before this call will get a reply. */
  onLeaderLost(): void;
}

/** The prefix of the ids of this tab's requests and sockets. */
export const tabId = crypto.getRandomValues(new Uint32Array(2)).join("-");

const getLockName = (name: string) => `lemontable:${storageScope}:${name}`;
const waitForever = () => new Promise<never>(() => {});

export class TabCoordinator {
  // Each build has its own channel, so that it never uses another build's backend.
  #channel = new BroadcastChannel(getLockName(document.documentElement.dataset.build ?? ""));
  /** The leader's id, which may be `tabId`. */
  #leader: string | undefined;
  #backend: Promise<Backend> | undefined;
  #outbox: FromTab[] = [];
  /** In the leader, maps each follower to the ids of its open requests and sockets. */
  #followers = new Map<string, Set<string>>();
  #leaderTimer: number | undefined;
  #lockController = new AbortController();

  constructor(readonly listener: TabListener) {
    this.#channel.onmessage = ({ data }) => this.#handleBroadcast(data);
    backendStatus.subscribe(() => this.#broadcastStatus());
    // Web Locks are unavailable over plain HTTP or without storage. The store still rejects
    // duplicate entries.
    this.#joinElection().catch(() => this.#becomeLeader());
  }

  send(message: FromTab): void {
    if (this.#backend) this.#backend.then((backend) => backend.send(message)).catch(() => {});
    else if (this.#leader)
      this.#broadcast({ type: "to-leader", leader: this.#leader, tab: tabId, message });
    else this.#outbox.push(message);
  }

  /** Steals the lock from a suspended, failed or incompatible leader. The leader itself reloads. */
  takeLeadership(): void {
    this.#lockController.abort();
    if (this.#backend) location.reload();
    else this.#requestLeaderLock({ steal: true });
  }

  async #joinElection(): Promise<void> {
    // The leader requests this lock in order to detect that this tab has closed.
    await new Promise((resolve, reject) => {
      const holdLock = (lock: Lock | null) => {
        resolve(lock);
        return waitForever();
      };
      navigator.locks.request(getLockName(tabId), holdLock).catch(reject);
    });
    this.#requestLeaderLock();
    setInterval(() => this.#pingLeader(), PING_INTERVAL_SECONDS * 1000);
    this.#pingLeader();
  }

  #requestLeaderLock(options?: LockOptions): void {
    this.#lockController = new AbortController();
    let wasGranted = false;
    const onGranted = () => {
      wasGranted = true;
      this.#becomeLeader();
      return waitForever();
    };
    navigator.locks
      .request(getLockName("host"), options ?? { signal: this.#lockController.signal }, onGranted)
      .catch(() => wasGranted && this.#releaseLeadership());
  }

  #becomeLeader(): void {
    this.#backend = startBackend((message) => this.#routeToTab(message));
    this.#backend.catch((error) => {
      console.error(`Cannot start the backend: ${error}`);
      updateBackendStatus({ python: "failed" });
    });
    this.#setLeader(tabId);
    updateBackendStatus({ python: "starting" });
  }

  #releaseLeadership(): void {
    this.#backend?.then((backend) => backend.stop()).catch(() => {});
    this.#backend = undefined;
    this.#followers.clear();
    this.#setLeader(undefined);
    this.#requestLeaderLock();
  }

  #setLeader(leader: string | undefined): void {
    clearTimeout(this.#leaderTimer);
    this.#leaderTimer = undefined;
    if (leader === this.#leader) return;
    const previousLeader = this.#leader;
    this.#leader = leader;
    if (previousLeader) this.listener.onLeaderLost();
    for (const message of this.#outbox.splice(0)) this.send(message);
  }

  #pingLeader(): void {
    if (this.#backend) return;
    this.#broadcast({ type: "ping", tab: tabId });
    this.#leaderTimer ??= setTimeout(
      () => updateBackendStatus({ python: "elsewhere" }),
      LEADER_TIMEOUT_SECONDS * 1000,
    );
  }

  #broadcastStatus(): void {
    if (this.#backend)
      this.#broadcast({ type: "leader-status", tab: tabId, status: backendStatus.value });
  }

  #handleBroadcast(broadcast: BroadcastMessage): void {
    if (broadcast.type === "ping") this.#broadcastStatus();
    else if (broadcast.type === "to-follower") this.listener.onMessage(broadcast.message);
    else if (broadcast.type === "to-leader") {
      if (broadcast.leader === tabId && this.#backend)
        this.#forwardToBackend(broadcast.tab, broadcast.message);
    } else if (!this.#backend) {
      this.#setLeader(broadcast.tab);
      updateBackendStatus(broadcast.status);
    }
  }

  #forwardToBackend(tab: string, message: FromTab): void {
    const openIds = this.#followers.get(tab) ?? this.#addFollower(tab);
    if (message.type === "abort") openIds.delete(message.id);
    else if (message.type !== "send") openIds.add(message.id);
    this.send(message);
  }

  #addFollower(tab: string): Set<string> {
    const openIds = new Set<string>();
    this.#followers.set(tab, openIds);
    void navigator.locks.request(getLockName(tab), () => {
      for (const id of openIds) this.send({ type: "abort", id });
      this.#followers.delete(tab);
    });
    return openIds;
  }

  #routeToTab(message: ToTab): void {
    if (message.id.startsWith(tabId)) this.listener.onMessage(message);
    else this.#broadcast({ type: "to-follower", message });
  }

  #broadcast(broadcast: BroadcastMessage): void {
    this.#channel.postMessage(broadcast);
  }
}
