// Offline support for the static site. The one-file edition has no manifest, and skips it.
import { signal } from "@preact/signals";

export const isOfflineReady = signal(false);

export async function registerServiceWorker(): Promise<void> {
  if (!document.querySelector("link[rel=manifest]") || !("serviceWorker" in navigator)) return;
  await navigator.serviceWorker.register("service-worker.js");
  await navigator.serviceWorker.ready;
  isOfflineReady.value = true;
  // Otherwise a phone that is low on storage may evict the games.
  if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
}
