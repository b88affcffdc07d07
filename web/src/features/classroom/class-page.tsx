// The class overview: its lessons, its pupils and its class file.
import { useState } from "preact/hooks";
import type { LessonSummary } from "../../api/wire.generated";
import { Button } from "../../ui/button";
import { useTranslate } from "../../ui/i18n";
import { ErrorText } from "../../ui/page";
import { Link } from "../../ui/router";
import { type DialogProps, useDialog } from "../../ui/use-dialog";
import { NameDialog } from "../profiles/name-form";
import { SaveClassFile } from "./class-file";
import { formatDate } from "./dates";
import { DeleteClassButton } from "./delete-class";
import { NewLessonLink, TeacherLayout } from "./layout";
import { LessonDialog } from "./lessons/lesson-dialog";
import { PupilList } from "./roster/pupil-list";
import { useLessons, useTeacher } from "./teacher-context";

export function ClassPage() {
  const t = useTranslate();
  const { code, token, board } = useTeacher();
  const [dialog, openDialog] = useDialog();
  const { lessons = [], error } = useLessons();
  const toolbar = (
    <Link to="host" class="button plain" icon="back">
      {t("term-my-classes")}
    </Link>
  );
  return (
    <TeacherLayout toolbar={toolbar}>
      <div class="term-heading">
        <h2>{t("term-lessons")}</h2>
        <div class="row">
          <Link to={`teach/${code}/homework`} class="button" icon="check">
            {t("homework-title")}
          </Link>
          <Link to={`teach/${code}/marks`} class="button" icon="pencil">
            {t("gradebook-title")}
          </Link>
          <NewLessonLink />
        </div>
      </div>
      <ErrorText error={error} />
      <ul class="plain-list stack term-lessons">
        {[...lessons].reverse().map((lesson) => (
          <LessonRow key={lesson.id} lesson={lesson} />
        ))}
      </ul>
      <PupilList lessons={lessons} />
      <section class="panel stack">
        <h2>{t("class-title", { code })}</h2>
        <p class="soft">{t("term-file-text")}</p>
        <div class="row">
          <SaveClassFile />
          <Button onClick={() => openDialog(RenameClassDialog)}>{t("term-rename")}</Button>
          <DeleteClassButton {...{ code, token, openDialog }} name={board.name} />
        </div>
      </section>
      {dialog}
    </TeacherLayout>
  );
}

function RenameClassDialog({ onClose }: DialogProps) {
  const t = useTranslate();
  const { board, sendCommand } = useTeacher();
  return (
    <NameDialog
      title={t("term-rename")}
      submitLabel={t("save")}
      initialName={board.name}
      onName={(name) => sendCommand({ type: "name", name })}
      onClose={onClose}
    />
  );
}

function LessonRow({ lesson }: { lesson: LessonSummary }) {
  const t = useTranslate();
  const { code, board } = useTeacher();
  const { id, number, date, title, game, present, games } = lesson;
  const [isEditing, setIsEditing] = useState(false);
  return (
    <li class="panel term-heading">
      <div>
        <h3>
          {t("term-lesson", { number })} · <bdi>{title || t(`${game}-name`)}</bdi>
        </h3>
        <p class="soft">
          {formatDate(date, t)} · {title && `${t(`${game}-name`)} · `}
          {t("term-present", { count: present.length })}
        </p>
      </div>
      <div class="row">
        {id === board.lesson.id && (
          <Link to={`teach/${code}`} class="button primary">
            {t("term-continue")}
          </Link>
        )}
        {games.map((gameNumber) => (
          <Link key={gameNumber} to={`teach/${code}/debrief/${gameNumber}`} class="button">
            {games.length > 1 ? t("term-debrief-of", { number: gameNumber }) : t("debrief-title")}
          </Link>
        ))}
        <Button icon="people" onClick={() => setIsEditing(true)}>
          {t("term-attendance")}
        </Button>
      </div>
      {isEditing && <LessonDialog lesson={lesson} onClose={() => setIsEditing(false)} />}
    </li>
  );
}
