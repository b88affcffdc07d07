// The frame of the teacher's pages, and the links between them.
import type { ComponentProps } from "preact";
import { toHref } from "#location";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/page";
import { Link } from "../../ui/router";
import { useTeacher } from "./teacher-context";

/** The title defaults to the class's name, and the toolbar to a link to its lessons. */
export function TeacherLayout(props: Partial<ComponentProps<typeof Page>>) {
  const t = useTranslate();
  const { code, board, reconnectMessageId } = useTeacher();
  const title = board.name || t("class-title", { code });
  const notices = (
    <div class="notices" role="status">
      {reconnectMessageId && <p class="notice">{t(reconnectMessageId)}</p>}
    </div>
  );
  return (
    <Page title={title} layout="wide" toolbar={<LessonsLink />} notices={notices} {...props} />
  );
}

export function LessonsLink() {
  return (
    <Link to={`teach/${useTeacher().code}/lessons`} class="button plain" icon="clock">
      {useTranslate()("term-lessons")}
    </Link>
  );
}

export function NewLessonLink() {
  return (
    <Link to={`teach/${useTeacher().code}/new`} class="button go" icon="plus">
      {useTranslate()("term-new-lesson")}
    </Link>
  );
}

export function GuideLink() {
  return (
    <a class="button plain" href={toHref("guide")} target="_blank" rel="noopener">
      <Icon name="bulb" />
      {useTranslate()("class-guide")}
    </a>
  );
}
