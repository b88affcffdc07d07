// Converts a stand's sales figures into a schedule of animated customer visits.

import { range } from "../../ui/range";
import type { Sales } from "./types.generated";

/** The customer bought a cup, rejected the price, or arrived after the cups sold out. */
export type VisitResult = "bought" | "put-off" | "too-late";

export interface Visit {
  result: VisitResult;
  /** The customers that this figure represents: 1, unless the total exceeds `MAX_FIGURES`. */
  customerCount: number;
  /** The visit's index among those with the same `result`. */
  resultIndex: number;
  startSeconds: number;
}

const MAX_FIGURES = 36;
const [SKY_SECONDS, MAX_ARRIVAL_SECONDS, MAX_INTERVAL_SECONDS] = [0.7, 2.4, 0.6];
/** A visit's duration and the offset of its decision. Both must match street.css. */
const VISIT_SECONDS = 2;
const DECISION_SECONDS = 1.3;
const CLOSING_SECONDS = 0.9;

export const MAX_DAY_SECONDS = SKY_SECONDS + MAX_ARRIVAL_SECONDS + VISIT_SECONDS + CLOSING_SECONDS;

function countByResult(sales: Sales): Record<VisitResult, number> {
  const arrivalCount = sales.changes
    .filter(({ kind }) => kind === "customers" || kind === "scale_customers")
    .reduce((sum, { amount }) => sum + amount, sales.passers_by + sales.sign_bonus);
  return {
    bought: sales.sold,
    // The price penalty can exceed `arrivalCount`.
    "put-off": Math.max(arrivalCount, 0) - sales.customers,
    "too-late": sales.customers - sales.sold,
  };
}

/** Returns visits in arrival order: `put-off` interleaved with `bought`, and then `too-late`. */
export function createVisits(sales: Sales): Visit[] {
  const counts = countByResult(sales);
  const customersPerFigure = Math.ceil((sales.customers + counts["put-off"]) / MAX_FIGURES) || 1;
  const createFigures = (result: VisitResult, start: number, span: number) => {
    const total = counts[result];
    const count = Math.ceil(total / customersPerFigure);
    return range(count).map((resultIndex) => ({
      result,
      resultIndex,
      customerCount: Math.min(customersPerFigure, total - resultIndex * customersPerFigure),
      order: start + (span * (resultIndex + 0.5)) / count,
    }));
  };
  const visits = [
    ...createFigures("bought", 0, 1),
    ...createFigures("put-off", 0, 1),
    ...createFigures("too-late", 1, 1),
  ];
  const intervalSeconds = Math.min(MAX_ARRIVAL_SECONDS / visits.length, MAX_INTERVAL_SECONDS);
  return visits
    .sort((a, b) => a.order - b.order)
    .map(({ order: _, ...visit }, index) => ({
      ...visit,
      startSeconds: SKY_SECONDS + index * intervalSeconds,
    }));
}

/** Returns the time at which the last visit ends and unsold cups spoil. */
const getClosingTime = (visits: readonly Visit[]) =>
  (visits.at(-1)?.startSeconds ?? 0) + VISIT_SECONDS;

/** Returns the time of each visit's decision, followed by the closing time. */
export const getStepTimes = (visits: readonly Visit[]) => [
  ...visits.map(({ startSeconds }) => startSeconds + DECISION_SECONDS),
  getClosingTime(visits),
];

export const getDaySeconds = (allSales: readonly Sales[]) =>
  Math.max(...allSales.map((sales) => getClosingTime(createVisits(sales)))) + CLOSING_SECONDS;
