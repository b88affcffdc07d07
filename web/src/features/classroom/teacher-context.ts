// The state that all of the teacher's pages for one class share. `TeacherPage` provides it.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { TeacherCommand } from "../../api/class-connection";
import { useApiQuery } from "../../api/hooks";
import type { Board, BoardPupil, GameInfo } from "../../api/wire.generated";
import type { GameModule } from "../../games/contract";

export interface Teacher {
  code: string;
  token: string;
  /** The current lesson's game. */
  info: GameInfo;
  module: GameModule;
  /** The class's live state, which the backend pushes after each change. */
  board: Board;
  pupils: ReadonlyMap<number | null, BoardPupil>;
  /** Each pupil's abbreviated name, by id. */
  labels: ReadonlyMap<number, string>;
  /** The message to show while the socket is disconnected. */
  reconnectMessageId: string | null;
  /** Resolves to false, after showing the error, if `command` is rejected. */
  sendCommand(command: TeacherCommand): Promise<boolean>;
}

export const TeacherContext = createContext<Teacher | null>(null);

/**
 * To call a teacher-only route, pass it the class's `code` and `token`:
 *
 *     const { code, token } = useTeacher();
 *     const action = () => request("POST /api/classes/{code}/…", { code, token, body });
 *     return <ActionButton action={action}>{t("…")}</ActionButton>;
 *
 * To display a route's data, use `useApiQuery`, as `useLessons` does.
 */
export function useTeacher(): Teacher {
  const teacher = useContext(TeacherContext);
  if (!teacher) throw new Error("useTeacher requires a TeacherContext provider");
  return teacher;
}

/** Fetches all of the class's lessons, since `board` holds only the latest. */
export function useLessons() {
  const { code, token, board } = useTeacher();
  const version = [board.revision, board.games_played];
  const query = useApiQuery("GET /api/classes/{code}/lessons", { code, token }, { version });
  return { lessons: query.data?.lessons, error: query.error };
}
