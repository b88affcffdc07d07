import type { NewLesson } from "../api/requests.generated";
import type { Skill } from "../api/wire.generated";

/**
 * A lesson of the teacher's unit. The text of lesson N is in the game's catalog, as `plan-N-title`,
 * `plan-N-aim`, and one `plan-N-step-K` for each item of `minutes`.
 */
export interface LessonPlan extends Pick<NewLesson, "options" | "settings"> {
  minutes: readonly number[];
  skills: readonly Skill["id"][];
}
