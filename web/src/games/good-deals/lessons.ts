// The game's lesson plans for the teacher's unit.

import type { LessonPlan } from "../lesson-plan";

export const lessons: readonly LessonPlan[] = [
  {
    minutes: [6, 8, 18, 13],
    skills: ["adding", "subtracting"],
    options: { rounds: 3, start_cash: 30 },
    settings: { pace: "held", sums: { on: true, level: "adding", exit_questions: 3 } },
  },
  {
    minutes: [4, 14, 13, 14],
    skills: ["subtracting", "multiplying", "tables"],
    options: { rounds: 4, start_cash: 40 },
    settings: {
      sums: { on: true, level: "multiplying", tax: { on: "items", rate: 5 }, exit_questions: 3 },
    },
  },
  {
    minutes: [5, 23, 5, 12],
    skills: ["percentages", "percent-change"],
    options: { rounds: 4, start_cash: 40 },
    settings: {
      sums: { on: true, level: "percentages", tax: { on: "profit", rate: 10 }, exit_questions: 3 },
    },
  },
  {
    minutes: [3, 29, 7, 6],
    skills: ["subtracting", "multiplying", "percentages"],
    options: { challenge: true },
    settings: {
      sums: { on: true, level: "percentages", tax: { on: "profit", rate: 25 }, exit_questions: 5 },
    },
  },
];
