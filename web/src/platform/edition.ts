// The components that an edition adds or replaces. Its entry point assigns them.
import type { ComponentType } from "preact";

export interface Edition {
  /** Keyed by the first path segment. These take precedence over the standard routes. */
  pages?: Map<string, ComponentType>;
  /** Replaces the invitation panel. If it is set, the home page hides the join form. */
  ShareFallback?: ComponentType;
  /** Rendered at the bottom of the home page and of My games. */
  StorageSection?: ComponentType;
  /** Rendered on every page. */
  StatusBar?: ComponentType;
}

export const edition: Edition = {};
