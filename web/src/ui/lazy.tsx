// Loads code-split modules.
import { type ComponentChildren, type ComponentType, h } from "preact";
import { fetchResponse, throwUnreachable } from "../api/client";
import { RequestError } from "../api/errors";
import { useAsync } from "../api/hooks";
import { ErrorText, LoadingPage } from "./page";

const MIN_RELOAD_INTERVAL_SECONDS = 30;

let hasFailedBefore = false;

/**
 * Awaits an `import()`, and reloads the page on a second failure while the server is reachable.
 * Chromium caches a failed import until the page reloads, and an upgrade deletes the old chunks.
 */
export async function importOrReload<Module>(modulePromise: Promise<Module>): Promise<Module> {
  try {
    return await modulePromise;
  } catch (error) {
    if (error instanceof RequestError) throw error;
    console.warn("Cannot load a module", error);
    if (hasFailedBefore && !wasRecentlyReloaded()) {
      await fetchResponse("GET /api/server", {}).catch(throwUnreachable);
      location.reload();
    }
    hasFailedBefore = true;
    return throwUnreachable();
  }
}

function wasRecentlyReloaded(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload" && performance.now() < MIN_RELOAD_INTERVAL_SECONDS * 1000;
}

interface Props<Module> {
  load: () => Promise<Module>;
  /** `load` runs again when these change. `children` stay mounted meanwhile. */
  deps?: readonly unknown[];
  /** Whether `children` are a whole page, so that `LoadingPage` is their placeholder. */
  page?: boolean;
  children: (module: Module) => ComponentChildren;
}

export function Lazy<Module>({ load, deps = [], page, children }: Props<Module>) {
  const { data, error } = useAsync(() => importOrReload(load()), deps);
  if (data) return children(data);
  return page ? <LoadingPage error={error} /> : <ErrorText error={error} />;
}

/** Returns a component that loads a module when it is mounted, and renders its component `name`. */
export function lazy<Module, Name extends keyof Module>(load: () => Promise<Module>, name: Name) {
  const LazyExport = (props: object) => (
    <Lazy load={load}>{(module) => h(module[name] as ComponentType, props)}</Lazy>
  );
  return LazyExport as Module[Name];
}
