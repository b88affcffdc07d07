// This device's session at a table, with one seat, several seats or none.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Command, TableConnection } from "../../api/table-connection";
import type { GameInfo, StateMessage, TableMessage } from "../../api/wire.generated";
import type { GameModule } from "../../games/contract";
import type { Ending } from "./ending";

export interface TableSession {
  code: string;
  /** The code under which this device stores its tokens: the table's, or its class's. */
  roomCode: string;
  /** The path of the page that shows this table. */
  path: string;
  /** The token of the first local seat, or null for a spectator. */
  token: string | null;
  info: GameInfo;
  module: GameModule;
  pack: unknown;
  table: TableMessage;
  /** The connection whose view all local players may see: the only seat's, or a spectator's. */
  sharedConnection: TableConnection;
  seatConnections: ReadonlyMap<number, TableConnection>;
  /** The keys of `seatConnections`, in ascending order. */
  localSeats: number[];
  ending: Ending;
  isHost: boolean;
  isSharedScreen: boolean;
  /** Send `command` as `seat` (default: the host). On an error, show a toast and return false. */
  sendCommand(command: Command, seat?: number): Promise<boolean>;
}

export const SessionContext = createContext<TableSession | null>(null);

export function useSession(): TableSession {
  const session = useContext(SessionContext);
  if (!session) throw new Error("useSession requires a SessionContext provider");
  return session;
}

export interface SeatState {
  seat: number;
  connection: TableConnection;
  state: StateMessage;
}

/** Return the state of `connection`, or undefined if it is from the lobby or a previous game. */
export function getCurrentState(connection: TableConnection, table: TableMessage) {
  const { state } = connection.snapshot.value;
  return state?.view && state.game_number === table.game_number ? state : undefined;
}

/** List the local seats that have received a state of the current game. */
export const listSeatStates = ({ seatConnections, table }: TableSession): SeatState[] =>
  [...seatConnections].flatMap(([seat, connection]) => {
    const state = getCurrentState(connection, table);
    return state && table.seats[seat] ? [{ seat, connection, state }] : [];
  });
