// The game's lesson plans for the teacher's unit.

import type { LessonPlan } from "../lesson-plan";

export const lessons: readonly LessonPlan[] = [
  {
    minutes: [6, 10, 15, 14],
    skills: ["comparing", "adding", "subtracting"],
    options: { days: 3, dollar_effects: false },
    settings: { pace: "held", sums: { on: true, level: "adding", exit_questions: 3 } },
  },
  {
    minutes: [5, 6, 21, 13],
    skills: ["multiplying", "tables"],
    options: { days: 5, dollar_effects: false },
    // Previews are disabled because they would reveal the answers to the multiplications.
    settings: { previews: false, sums: { on: true, level: "multiplying", exit_questions: 3 } },
  },
  {
    minutes: [5, 15, 10, 15],
    skills: ["subtracting", "multiplying"],
    options: { days: 4, dollar_effects: true },
    settings: { sums: { on: true, level: "multiplying" } },
  },
  {
    minutes: [6, 8, 16, 15],
    skills: ["percentages", "percent-change", "chance"],
    options: { days: 5, dollar_effects: false },
    settings: {
      previews: false,
      sums: { on: true, level: "percentages", tax: { on: "sales", rate: 10 }, exit_questions: 5 },
    },
  },
];
