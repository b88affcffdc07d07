// The in-browser backend's status, which the status bar displays.
import { signal } from "@preact/signals";

export interface BackendStatus {
  /** `elsewhere`: another tab is the leader, and does not respond to this tab. */
  python: "starting" | "ready" | "failed" | "elsewhere";
  /** Startup progress, from 0 to 1. */
  progress: number;
  storage: "working" | "full" | "blocked" | "newer";
}

const INITIAL_STATUS: BackendStatus = { python: "starting", progress: 0, storage: "working" };

export const backendStatus = signal(INITIAL_STATUS);

export function updateBackendStatus(changes: Partial<BackendStatus>): void {
  backendStatus.value = { ...backendStatus.peek(), ...changes };
}
