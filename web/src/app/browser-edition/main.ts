// The entry point of the browser edition.
import "../../main";
import { workerFactory } from "../../platform/browser-host/backend";
import { registerServiceWorker } from "../../platform/browser-host/offline";
import { edition } from "../../platform/edition";
import { BROWSER_EDITION } from "./edition";

// This precedes the first page, which waits for the catalog.
Object.assign(edition, BROWSER_EDITION);

// Register after the parts have loaded, so that they are not downloaded twice.
workerFactory.then(registerServiceWorker).catch(() => {});

// A page restored from the back/forward cache has lost its Web Locks.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
