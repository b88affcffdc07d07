// Presets that prefill the lesson form from a URL: `host#lesson=…` or `teach/CODE/new#lesson=…`.
import type { NewLesson } from "../../../api/requests.generated";
import type { Board } from "../../../api/wire.generated";
import { getFragment } from "../../../ui/router";

export type Preset = Partial<NewLesson>;

export const appendPreset = (path: string, preset: Preset | undefined) =>
  preset ? `${path}#${new URLSearchParams({ lesson: JSON.stringify(preset) })}` : path;

/** Resets `exit_questions`, which the form does not show and the teacher may have set ad hoc. */
export function buildPresetFromBoard({ game, lesson, settings, pack }: Board): Preset {
  const { table_size, options, same_deal, bots, pace, timer, previews } = settings;
  const sums = { ...settings.sums, exit_questions: 0 };
  return {
    ...{ game, table_size, way: lesson.way, options: { ...options, pack } },
    settings: { sums, same_deal, bots, pace, timer, previews },
  };
}

/** Returns undefined for a missing or truncated preset. The backend validates the fields. */
export function parsePresetFromUrl(): Preset | undefined {
  try {
    const preset = JSON.parse(new URLSearchParams(getFragment()).get("lesson") ?? "");
    return preset?.constructor === Object ? preset : undefined;
  } catch {
    return undefined;
  }
}
