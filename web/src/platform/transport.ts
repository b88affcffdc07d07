// The interface through which the client reaches its backend. `#transport` implements it.

export interface RequestOptions {
  method: string;
  body?: string;
  token?: string | null;
  signal?: AbortSignal;
}

export interface ChannelListener {
  onOpen(): void;
  onMessage(text: string): void;
  onClose(code: number): void;
}

export interface Channel {
  /** Returns false if the channel is not open. */
  send(text: string): boolean;
  /** The listener is not called after this. */
  close(): void;
}

/** Each `path` is that of a route or a socket, without a leading slash. */
export interface Transport {
  request(path: string, options: RequestOptions): Promise<Response>;
  open(path: string, listener: ChannelListener): Channel;
}
