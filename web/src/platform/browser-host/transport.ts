// The transport to a backend that runs in this browser.
import type { Transport } from "../transport";
import type { ToTab } from "./messages.generated";
import { fromBase64 } from "./parts";
import { TabCoordinator, tabId } from "./tab-coordinator";

const ABNORMAL_CLOSURE = 1006;

/** The game list and the catalogs, embedded so that the home page need not wait for Python. */
const embeddedResponses: Record<string, string> = JSON.parse(
  document.getElementById("ready-answers")?.textContent ?? "{}",
);

const handlers = new Map<string, { onMessage(message: ToTab): void; onLost(): void }>();
let idCount = 0;
const createMessageId = () => `${tabId}:${idCount++}`;

export const tabCoordinator = new TabCoordinator({
  onMessage: (message) => handlers.get(message.id)?.onMessage(message),
  onLeaderLost() {
    for (const handler of [...handlers.values()]) handler.onLost();
  },
});

function closeChannel(id: string): void {
  if (handlers.delete(id)) tabCoordinator.send({ type: "abort", id });
}

export const transport: Transport = {
  async request(path, { method, body, token, signal }) {
    if (path in embeddedResponses) return new Response(embeddedResponses[path]);
    const id = createMessageId();
    return new Promise<Response>((resolve, reject) => {
      const onLost = () => reject(new Error("The backend is unavailable"));
      const onMessage = (message: ToTab) => {
        if (message.type !== "response") return;
        const headers = { "content-type": message.media_type };
        resolve(new Response(fromBase64(message.content), { status: message.status, headers }));
      };
      handlers.set(id, { onMessage, onLost });
      signal?.addEventListener("abort", onLost);
      tabCoordinator.send({ type: "request", id, method, path, token, body });
    }).finally(() => closeChannel(id));
  },

  open(path, listener) {
    const id = createMessageId();
    let isConnected = false;
    const handleClose = (code: number) => {
      closeChannel(id);
      listener.onClose(code);
    };
    const onMessage = (message: ToTab) => {
      if (message.type === "message") listener.onMessage(message.text);
      else if (message.type === "closed") handleClose(message.code);
      else {
        isConnected = true;
        listener.onOpen();
      }
    };
    handlers.set(id, { onMessage, onLost: () => handleClose(ABNORMAL_CLOSURE) });
    tabCoordinator.send({ type: "connect", id, path });
    return {
      send(text) {
        const isOpen = isConnected && handlers.has(id);
        if (isOpen) tabCoordinator.send({ type: "send", id, text });
        return isOpen;
      },
      close: () => closeChannel(id),
    };
  },
};
