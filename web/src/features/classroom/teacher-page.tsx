// Connects the teacher to a class, and routes to the class's pages.
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { type ClassConnection, useClassConnections } from "../../api/class-connection";
import { RequestError } from "../../api/errors";
import { getReconnectMessageId } from "../../api/reconnecting-socket";
import { findGameInfo } from "../../api/server-info";
import { GameLoader } from "../../games/game-loader";
import { taughtClasses } from "../../storage/device";
import { useTranslate } from "../../ui/i18n";
import { lazy } from "../../ui/lazy";
import { LoadingPage } from "../../ui/page";
import { pathSegments } from "../../ui/router";
import { showToast } from "../../ui/toast";
import { useClassCurrency } from "./class-currency";
import { ClassPage } from "./class-page";
import { DamagedClassPage } from "./delete-class";
import { TeacherLayout } from "./layout";
import { LazyDebrief } from "./lessons/controls";
import { DeviceLesson } from "./lessons/device-lesson";
import type { LessonMode } from "./lessons/modes";
import { NewLessonPage } from "./lessons/new-lesson-page";
import { PaperLesson } from "./lessons/paper-lesson";
import { buildPupilLabels } from "./roster/labels";
import { type Teacher, TeacherContext } from "./teacher-context";

const GradebookView = lazy(() => import("./gradebook"), "GradebookView");
const HomeworkView = lazy(() => import("./homework"), "HomeworkView");

/** The page at `teach/CODE`, by the current lesson's mode. */
const LESSON_PAGES: Record<LessonMode, ComponentType> = {
  devices: DeviceLesson,
  paper: PaperLesson,
  projector: lazy(() => import("./projector"), "ProjectorLesson"),
};

/** The page at `teach/CODE/SEGMENT/ID`, by segment. It reads its class with `useTeacher()`. */
const PAGES: Record<string, ComponentType<{ id: number }>> = {
  lessons: ClassPage,
  new: NewLessonPage,
  homework: () => (
    <TeacherLayout>
      <HomeworkView />
    </TeacherLayout>
  ),
  marks: ({ id }) => (
    <TeacherLayout>
      <GradebookView initialLessonId={id} />
    </TeacherLayout>
  ),
  debrief: ({ id }) => (
    <div class="projected">
      <TeacherLayout layout="table">
        <LazyDebrief initialGame={id} />
      </TeacherLayout>
    </div>
  ),
};

export function TeacherPage({ code }: { code: string }) {
  const [token] = useState(() => taughtClasses.value.find((saved) => saved.code === code)?.token);
  const [connection] = useClassConnections(code, token ? [token] : []);
  useClassCurrency(connection);
  if (!connection) return <LoadingPage error={new RequestError("teacher-link-needed")} />;
  const { board, status, disconnectReason } = connection.snapshot.value;
  if (disconnectReason?.code === "table-damaged")
    return <DamagedClassPage code={code} token={connection.token} />;
  if (!board || status === "ended") {
    const error = status === "blocked" ? new RequestError("sockets-blocked") : disconnectReason;
    return <LoadingPage error={error} />;
  }
  return (
    <GameLoader key={board.game} game={board.game}>
      {(module) => <ConnectedClass {...{ code, connection, board, module }} />}
    </GameLoader>
  );
}

type ConnectedClassProps = Pick<Teacher, "code" | "board" | "module"> & {
  connection: ClassConnection;
};

function ConnectedClass({ code, connection, board, module }: ConnectedClassProps) {
  const t = useTranslate();
  const { status, disconnectReason } = connection.snapshot.value;
  const info = findGameInfo(board.game);
  if (!info) return null;
  const teacher: Teacher = {
    ...{ code, token: connection.token, info, module, board },
    pupils: new Map(board.pupils.map((pupil) => [pupil.id, pupil])),
    labels: buildPupilLabels(board.pupils),
    reconnectMessageId: status === "open" ? null : getReconnectMessageId(disconnectReason),
    async sendCommand(command) {
      const error = await connection.requestNow(command);
      if (error) showToast(t.error(error));
      return !error;
    },
  };
  const [, , segment = "", id] = pathSegments.value;
  const CurrentPage =
    (Object.hasOwn(PAGES, segment) && PAGES[segment]) || LESSON_PAGES[board.lesson.way];
  return (
    <TeacherContext.Provider value={teacher}>
      <CurrentPage id={Number(id)} />
    </TeacherContext.Provider>
  );
}
