// Formats a homework's title and due date.
import type { TaskSummary } from "../../../api/wire.generated";
import type { Translate } from "../../../ui/i18n";
import { formatDate } from "../dates";

export const formatHomeworkTitle = ({ title, game, lesson }: TaskSummary, t: Translate) =>
  [lesson !== null && t("homework-make-up-of", { number: lesson }), title || t(`${game}-name`)]
    .filter(Boolean)
    .join(" · ");

export const formatDueDate = ({ due }: TaskSummary, t: Translate) =>
  t("homework-due", { date: formatDate(due, t) });
