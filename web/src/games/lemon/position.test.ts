// Compares the client's predictions with playthroughs that the Python rules generate on each run.
// @vitest-environment node

import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import {
  canPredict,
  getDealtCardCount,
  type Position,
  predictPosition,
  type RaceProps,
} from "./position";

interface Case extends Pick<RaceProps, "pending"> {
  errors: string[];
  position: Position;
  legalMoves: string[];
}

interface Sample extends Pick<RaceProps, "view" | "moves"> {
  seat: number;
  eventCount: number;
  cases: Case[];
}

interface SetupResult {
  name: string;
  dealtCount: number;
  candidateMoves: string[];
  playthroughs: { eventsBySeat: RaceProps["events"][]; samples: Sample[] }[];
}

const setups: SetupResult[] = JSON.parse(
  execFileSync("python", ["-m", "scripts.generate_race_playthroughs"], {
    cwd: new URL("../../../..", import.meta.url),
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  }),
);

describe.each(setups)("$name", ({ dealtCount, candidateMoves, playthroughs }) => {
  const cases = playthroughs.flatMap(({ eventsBySeat, samples }) =>
    samples.flatMap(({ seat, view, moves, eventCount, cases }) => {
      const events = eventsBySeat[seat]?.slice(0, eventCount);
      return cases.map(({ pending, ...expected }) => ({
        race: { seat, view, moves, events, pending } as RaceProps,
        expected,
      }));
    }),
  );

  test("the predicted position is the one that the rules give", () => {
    for (const { race, expected } of cases) {
      const position = predictPosition(race);
      const hand = position.hand && [...position.hand].sort();
      expect({ ...position, hand }, JSON.stringify(race.pending)).toEqual(expected.position);
    }
  });

  test("the moves that can be predicted next are the legal ones", { timeout: 30_000 }, () => {
    for (const { race, expected } of cases) {
      const position = predictPosition(race);
      const moves = candidateMoves.filter((move) => canPredict(move, position, race)).sort();
      // An unseen pile has no cards to swap, and `rest` is illegal if it turns out to be a set.
      const [actualMoves, expectedMoves] = position.hand
        ? [moves, expected.legalMoves]
        : [
            moves.filter((move) => move !== "rest"),
            expected.legalMoves.filter((move) => move.startsWith("look")),
          ];
      expect(actualMoves, JSON.stringify(race.pending)).toEqual(expectedMoves);
    }
  });

  test("the number of dealt cards follows from any view", () => {
    const counts = new Set(cases.map(({ race }) => getDealtCardCount(race.view)));
    expect([...counts]).toEqual([dealtCount]);
  });

  test("the cases include an unseen pile, a completed pile, a stale move and a lost card", () => {
    const results = cases.map(({ expected }) => expected);
    expect(results.some(({ position }) => position.hand === null)).toBe(true);
    expect(results.some(({ position }) => position.completed.length)).toBe(true);
    expect(results.flatMap(({ errors }) => errors)).toEqual(
      expect.arrayContaining(["stale", "card-gone"]),
    );
  });
});
