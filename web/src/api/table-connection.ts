// A seat's or a spectator's connection to a table.
import { Connection, type ConnectionSnapshot, type WithoutId } from "./connection";
import { createRequestId } from "./reconnecting-socket";
import type { AnyRequest, HintRequest, PreviewRequest, SetAttention } from "./requests.generated";
import type {
  ErrorMessage,
  ExercisesMessage,
  HintMessage,
  Preview,
  ServerMessage,
  StateMessage,
  TableMessage,
} from "./wire.generated";

export type Command = WithoutId<AnyRequest>;

export interface TableSnapshot extends ConnectionSnapshot {
  table?: TableMessage;
  /** `state.events` accumulates all of the current game's events. */
  state?: StateMessage;
  exercises?: ExercisesMessage;
}

export interface PendingMove {
  move: string;
  /** The backend rejects the move as `stale` unless this is the seat's latest move of that type. */
  after?: string | null;
}

export type Attention = SetAttention["attention"];

/** Null while disconnected. */
type QueryReply = Preview | HintMessage | ErrorMessage | null;

export class TableConnection extends Connection<Command, ServerMessage, TableSnapshot> {
  #pendingQueries = new Map<string, (reply: QueryReply) => void>();
  #ackedIds = new Set<string>();
  readonly #presence: { attention: Attention };

  constructor(
    code: string,
    readonly token: string | null,
    /** Authenticates with `token`, but requests a spectator's view. */
    readonly isSpectator = false,
    sharedTokens: readonly string[] = [],
  ) {
    const presence = { attention: "elsewhere" as Attention };
    const getHello = () => ({
      token,
      table: true,
      watch: isSpectator,
      sharing: sharedTokens,
      ...presence,
    });
    super(`api/tables/${code}/socket`, getHello, { status: "connecting" });
    this.#presence = presence;
  }

  setAttention(attention: Attention): void {
    if (attention !== this.#presence.attention) this.socket.send({ type: "attend", attention });
    this.#presence.attention = attention;
  }

  /** Moves that have been sent, but that the snapshot does not reflect yet. */
  get pendingMoves(): PendingMove[] {
    // Subscribe the caller. The snapshot is replaced whenever `pendingRequests` changes.
    void this.snapshot.value;
    const requests = [...this.pendingRequests.values()].map(({ request }) => request);
    return requests.flatMap((request) => (request.type === "move" ? [request] : []));
  }

  /** Resolves to null while disconnected, or if the backend rejects `move`. */
  async fetchPreview(move: string): Promise<unknown> {
    const reply = await this.sendQuery({ type: "preview", move });
    return reply?.type === "preview" ? reply.outcome : null;
  }

  /** Unlike a request, a query is not resent after a reconnect. */
  sendQuery(query: WithoutId<PreviewRequest | HintRequest>): Promise<QueryReply> {
    return new Promise((resolve) => {
      const id = createRequestId();
      if (this.isSynced && this.socket.send({ ...query, id }))
        this.#pendingQueries.set(id, resolve);
      else resolve(null);
    });
  }

  protected handleMessage(message: ServerMessage): void {
    if (message.type === "table") {
      this.updateSnapshot({ table: message });
    } else if (message.type === "sums") {
      this.updateSnapshot({ exercises: message });
    } else if (message.type === "state") {
      this.#handleState(message);
    } else if (message.type === "ack") {
      const pendingRequest = this.pendingRequests.get(message.id);
      // A state message follows a new move's ack, and both must render as one update.
      if (pendingRequest?.request.type === "move" && pendingRequest.sendCount === 1)
        this.#ackedIds.add(message.id);
      else this.handleReply(message);
    } else if (message.type !== "pong") {
      this.#resolveQuery(message.id, message);
      if (message.type === "refused") this.handleReply(message);
    }
  }

  #handleState(state: StateMessage): void {
    const previous = this.snapshot.value.state;
    const isSameGame = previous?.game_number === state.game_number;
    const previousEvents =
      this.isSynced && isSameGame && previous.seat === state.seat ? previous.events : [];
    const resolvedIds =
      this.isSynced || isSameGame ? this.#ackedIds : [...this.pendingRequests.keys()];
    for (const id of resolvedIds) this.resolveRequest(id, null);
    this.#ackedIds.clear();
    for (const id of this.isSynced ? [] : [...this.#pendingQueries.keys()])
      this.#resolveQuery(id, null);
    this.syncSnapshot({ state: { ...state, events: [...previousEvents, ...state.events] } });
  }

  #resolveQuery(id: string | null, reply: QueryReply): void {
    this.#pendingQueries.get(id ?? "")?.(reply);
    this.#pendingQueries.delete(id ?? "");
  }
}
