// Keeps the screen awake.
import NoSleep from "@zakj/no-sleep";
import { useEffect } from "preact/hooks";

// Plain HTTP has no Wake Lock API, so NoSleep plays a silent video, which may need a gesture.
const RETRY_EVENTS = ["click", "keydown", "visibilitychange"];

let lock: InstanceType<typeof NoSleep> | undefined;
let pendingChange: Promise<unknown> = Promise.resolve();

/** Changes are serialized, so that a pending request cannot acquire the lock after unmount. */
function setWakeLock(enabled: boolean): void {
  pendingChange = pendingChange.then(() => {
    lock ??= new NoSleep();
    if (!enabled) return lock.disable();
    if (!lock.enabled) return lock.enable();
  });
}

/** Hold the wake lock while `enabled` is true and the page is visible. */
export function useWakeLock(enabled: boolean): void {
  useEffect(() => {
    if (!enabled) return;
    const acquireLock = () => setWakeLock(true);
    acquireLock();
    for (const eventType of RETRY_EVENTS) document.addEventListener(eventType, acquireLock);
    return () => {
      for (const eventType of RETRY_EVENTS) document.removeEventListener(eventType, acquireLock);
      setWakeLock(false);
    };
  }, [enabled]);
}
