// Resending and reconnecting, against a fake transport and a fake clock.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { transport } from "#transport";
import type { Channel, ChannelListener } from "../platform/transport";
import { TableConnection } from "./table-connection";

const MOVE = { type: "move", move: "bid 5" } as const;
const ABNORMAL_CLOSURE = 1006;
const POLICY_VIOLATION = 1008;

class FakeSocket implements Channel {
  sent: { type: string; id?: string }[] = [];
  isOpen = false;

  constructor(readonly listener: ChannelListener) {}

  send(text: string): boolean {
    if (this.isOpen) this.sent.push(JSON.parse(text));
    return this.isOpen;
  }

  close(): void {
    this.isOpen = false;
  }

  getSent = (type: string) => this.sent.filter((message) => message.type === type);
  receive = (message: object) => this.listener.onMessage(JSON.stringify(message));
  receiveState = (fields = {}) =>
    this.receive({ type: "state", game_number: 1, seat: 0, events: [], ...fields });
  receivePong = (silence = 9) =>
    this.receive({ type: "pong", sent: performance.now() / 1000, now: 0, silence });

  /** Opens the socket, and replies to the hello and the ping. */
  accept(stateFields = {}): this {
    this.isOpen = true;
    this.listener.onOpen();
    this.receiveState(stateFields);
    this.receivePong();
    return this;
  }
}

let sockets: FakeSocket[];
let connection: TableConnection;

const getSocket = () => sockets.at(-1) as FakeSocket;
const getStatus = () => connection.snapshot.value.status;
const dropSocket = (code = ABNORMAL_CLOSURE) => getSocket().listener.onClose(code);
const advanceSeconds = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** Returns the number of seconds until the connection creates its next socket. */
async function waitForNextSocket(): Promise<number> {
  const [socketCount, startTime] = [sockets.length, Date.now()];
  while (sockets.length === socketCount) await vi.advanceTimersToNextTimerAsync();
  return (Date.now() - startTime) / 1000;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(Math, "random").mockReturnValue(1);
  vi.spyOn(transport, "request").mockRejectedValue(new TypeError("Failed to fetch"));
  sockets = [];
  vi.spyOn(transport, "open").mockImplementation((_, listener) => {
    sockets.push(new FakeSocket(listener));
    return getSocket();
  });
  connection = new TableConnection("ABCDEF", "secret");
});

afterEach(() => connection.close());

test("a move made while disconnected is sent once, after the hello and the snapshot", async () => {
  getSocket().accept();
  dropSocket();
  expect(getStatus()).toBe("reconnecting");
  connection.request(MOVE);
  await waitForNextSocket();
  getSocket().accept().receiveState();
  const handshake = [{ type: "hello", token: "secret" }, { type: "ping" }];
  expect(sockets.map(({ sent }) => sent)).toMatchObject([handshake, [...handshake, MOVE]]);
  expect(getStatus()).toBe("open");
});

test("a silent socket is replaced, and its move is resent with the same id", async () => {
  const silentSocket = getSocket().accept();
  const reply = connection.request(MOVE);
  expect(await waitForNextSocket()).toBeCloseTo(5.25);
  const [resentMove, ...otherMoves] = getSocket().accept().getSent("move");
  expect([[resentMove], otherMoves]).toEqual([silentSocket.getSent("move"), []]);
  // No state follows the ack of a duplicate.
  getSocket().receive({ type: "ack", id: resentMove?.id });
  expect(await reply).toBeNull();
  expect(connection.pendingMoves).toEqual([]);
});

test("an acknowledged move is pending until the state that includes it", async () => {
  const socket = getSocket().accept();
  const reply = connection.request(MOVE);
  socket.receive({ type: "ack", id: socket.getSent("move")[0]?.id });
  expect(connection.pendingMoves).toMatchObject([MOVE]);
  socket.receiveState();
  expect(connection.pendingMoves).toEqual([]);
  expect(await reply).toBeNull();
});

test("a rejected move resolves to its error, and is not resent", async () => {
  const socket = getSocket().accept();
  const reply = connection.request(MOVE);
  socket.receive({ type: "refused", id: socket.getSent("move")[0]?.id, code: "stale" });
  expect(await reply).toMatchObject({ code: "stale" });
  dropSocket();
  await waitForNextSocket();
  expect(getSocket().accept().getSent("move")).toEqual([]);
});

test("a move is not resent into a later game", async () => {
  getSocket().accept();
  connection.request(MOVE);
  await waitForNextSocket();
  expect(getSocket().accept({ game_number: 2 }).getSent("move")).toEqual([]);
});

test("an urgent request and a query fail instead of being resent", async () => {
  getSocket().accept();
  const inFlight = [connection.requestNow(MOVE), connection.fetchPreview("bid 5")];
  dropSocket();
  expect(await connection.requestNow(MOVE)).toMatchObject({ code: "unreachable" });
  await waitForNextSocket();
  expect(getSocket().accept().sent).toMatchObject([{ type: "hello" }, { type: "ping" }]);
  expect(await Promise.all(inFlight)).toMatchObject([{ code: "unreachable" }, null]);
});

test("events accumulate on one socket, and restart from the next socket's snapshot", async () => {
  getSocket()
    .accept({ events: [1] })
    .receiveState({ events: [2] });
  expect(connection.snapshot.value.state?.events).toEqual([1, 2]);
  await waitForNextSocket();
  getSocket().accept({ events: [1, 2, 3] });
  expect(connection.snapshot.value.state?.events).toEqual([1, 2, 3]);
});

test("the backoff doubles up to four seconds, and a pong resets it", async () => {
  const delays = [];
  for (let attempt = 0; attempt < 7; attempt++) {
    if (attempt === 6) getSocket().accept();
    dropSocket();
    delays.push(await waitForNextSocket());
  }
  expect(delays).toEqual([0.25, 0.5, 1, 2, 4, 4, 0.25]);
});

test("going online reconnects without waiting for the backoff", () => {
  dropSocket();
  dispatchEvent(new Event("online"));
  expect(sockets).toHaveLength(2);
});

test("an idle socket survives while its pings get replies", async () => {
  const socket = getSocket().accept();
  for (let round = 0; round < 5; round++) {
    await advanceSeconds(9);
    socket.receivePong();
  }
  expect(socket.getSent("ping").length).toBeGreaterThan(5);
  expect(sockets).toEqual([socket]);
});

test("a short idle timeout from the server detects silence sooner", async () => {
  getSocket().accept().receivePong(1.8);
  expect(await waitForNextSocket()).toBeCloseTo(1.8 + 0.25, 1);
});

test.each([
  ["blocked", async () => new Response("{}")],
  ["reconnecting", () => Promise.reject(new TypeError("Failed to fetch"))],
])("after three failures, the health check makes the status %s", async (status, respond) => {
  vi.mocked(transport.request).mockImplementation(respond);
  for (let attempt = 0; attempt < 3; attempt++) {
    dropSocket();
    await waitForNextSocket();
  }
  expect(getStatus()).toBe(status);
});

test("a policy violation ends the connection, and keeps the reason", async () => {
  getSocket().accept().receive({ type: "refused", id: null, code: "bad-token" });
  dropSocket(POLICY_VIOLATION);
  await advanceSeconds(60);
  expect(connection.snapshot.value).toMatchObject({
    status: "ended",
    disconnectReason: { code: "bad-token" },
  });
  expect(sockets).toHaveLength(1);
});
