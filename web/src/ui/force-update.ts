import { useReducer } from "preact/hooks";

/** Returns a function that re-renders the component, for changes outside its state. */
export const useForceUpdate = (): (() => void) =>
  useReducer<number, void>((count) => count + 1, 0)[1];
