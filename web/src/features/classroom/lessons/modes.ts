// The lesson modes, and what each implies for the pages. The backend has a matching table.
import type { GameInfo, LessonSummary } from "../../../api/wire.generated";
import { edition } from "../../../platform/edition";

export type LessonMode = LessonSummary["way"];

/** `usesDevices`: pupils play on devices. `usesTeams`: the teacher enters the teams' moves. */
export const LESSON_MODES = {
  devices: { usesDevices: true, usesTeams: false, sizeLabelId: "class-table-size" },
  projector: { usesDevices: false, usesTeams: true, sizeLabelId: "projector-teams" },
  paper: { usesDevices: false, usesTeams: false, sizeLabelId: "class-table-size" },
} satisfies Record<LessonMode, object>;

export const MODE_NAMES = Object.keys(LESSON_MODES) as LessonMode[];

/** An edition that other devices cannot join defaults to the projector. */
export const getDefaultMode = (): LessonMode => (edition.ShareFallback ? "projector" : "devices");

export const getSupportedModes = (info: GameInfo) =>
  MODE_NAMES.filter((mode) => info.projector || !LESSON_MODES[mode].usesTeams);

export const supportsExercises = (info: GameInfo, mode: LessonMode) =>
  info.has_sums && LESSON_MODES[mode].usesDevices;
