// The teacher's or a pupil's connection to a class.

import { Connection, type ConnectionSnapshot, type WithoutId } from "./connection";
import { usePooledConnections } from "./connection-pool";
import type { TeacherRequest } from "./requests.generated";
import type { Board, ClassMessage, PupilStatus } from "./wire.generated";

export type TeacherCommand = WithoutId<TeacherRequest>;

interface ClassSnapshot extends ConnectionSnapshot {
  board?: Board;
  assignment?: PupilStatus;
}

export class ClassConnection extends Connection<TeacherCommand, ClassMessage, ClassSnapshot> {
  constructor(
    code: string,
    readonly token: string,
  ) {
    super(`api/classes/${code}/socket`, () => ({ token }), { status: "connecting" });
  }

  protected handleMessage(message: ClassMessage): void {
    if (message.type === "board") this.syncSnapshot({ board: message });
    else if (message.type === "place") this.syncSnapshot({ assignment: message });
    else if (message.type !== "pong") this.handleReply(message);
  }
}

export function useClassConnections(code: string, tokens: readonly string[]): ClassConnection[] {
  const factories = tokens.map((token) => [
    `${code} ${token}`,
    () => new ClassConnection(code, token),
  ]);
  return usePooledConnections(Object.fromEntries(factories));
}
