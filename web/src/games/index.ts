// The registry of games. Covers load with the home page, and everything else loads on demand.

import type { ComponentType } from "preact";
import type { GameModule, Season } from "./contract";
import { Cover as DealsCover } from "./good-deals/cover";
import { LemonCover, LimonadaCover } from "./lemon/cover";
import { Cover as StandCover } from "./lemonade-stand/cover";
import type { LessonPlan } from "./lesson-plan";
import type { Paper } from "./shared/print/contract";

interface GameRegistration {
  Cover: ComponentType;
  load: () => Promise<{ game: unknown }>;
  paper?: () => Promise<{ paper: Paper<never> }>;
  season?: () => Promise<{ season: Season }>;
  lessons?: () => Promise<{ lessons: readonly LessonPlan[] }>;
}

export const GAMES: Record<string, GameRegistration> = {
  "lemonade-stand": {
    Cover: StandCover,
    load: () => import("./lemonade-stand"),
    paper: () => import("./lemonade-stand/paper"),
    season: () => import("./lemonade-stand/summer"),
    lessons: () => import("./lemonade-stand/lessons"),
  },
  "good-deals": {
    Cover: DealsCover,
    load: () => import("./good-deals"),
    paper: () => import("./good-deals/paper"),
    lessons: () => import("./good-deals/lessons"),
  },
  lemon: { Cover: LemonCover, load: () => import("./lemon"), paper: () => import("./lemon/paper") },
  limonada: {
    Cover: LimonadaCover,
    load: () => import("./lemon"),
    paper: () => import("./lemon/paper"),
  },
};

export async function loadGame(name: string): Promise<GameModule> {
  const registration = GAMES[name];
  if (!registration) throw new Error(`Unknown game: ${name}`);
  // The backend sends each game only its own views, so the shell can treat views as opaque.
  return (await registration.load()).game as GameModule;
}
