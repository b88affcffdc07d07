// The entry point of the lazily loaded bundle of progress pages.
export { PuzzlePage } from "../puzzles/page";
export { Adventures } from "./adventures";
export { LadderPage } from "./ladder";
export { SeasonPage } from "./season";
