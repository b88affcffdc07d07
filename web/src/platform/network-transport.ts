// The transport to a server, over HTTP and WebSockets.
import type { Transport } from "./transport";

export const transport: Transport = {
  request(path, { token, ...options }) {
    const authorization = token ? { authorization: `Bearer ${token}` } : undefined;
    return fetch(path, {
      ...options,
      headers: { "content-type": "application/json", ...authorization },
    });
  },

  open(path, listener) {
    const socket = new WebSocket(new URL(path, document.baseURI).href.replace(/^http/, "ws"));
    socket.onopen = () => listener.onOpen();
    socket.onmessage = ({ data }) => listener.onMessage(data);
    socket.onclose = ({ code }) => listener.onClose(code);
    return {
      send(text) {
        if (socket.readyState === WebSocket.OPEN) socket.send(text);
        return socket.readyState === WebSocket.OPEN;
      },
      close: () => Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close(),
    };
  },
};
