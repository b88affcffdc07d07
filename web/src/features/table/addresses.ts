// The base URLs at which other devices can reach the server.

import * as v from "valibot";
import { useAsync } from "../../api/hooks";
import { refreshServerInfo, serverInfo } from "../../api/server-info";
import { StoredSignal } from "../../platform/stored-signal";

const POLL_INTERVAL_MS = 3000;

export const isLocalhost = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(
  location.hostname,
);

export const preferredAddress = new StoredSignal("address", v.nullable(v.string()), null);

/** `baseUrl` is `preferredAddress` if that is still available, or else the first of `baseUrls`. */
export function useAddresses(): { baseUrl: string | undefined; baseUrls: readonly string[] } {
  const { lan, public_url } = serverInfo.value;
  // Poll, because the server may change networks or another tab may enable LAN access.
  useAsync(refreshServerInfo, [], {
    enabled: isLocalhost,
    refetchInterval: () => POLL_INTERVAL_MS,
  });
  const directUrls = isLocalhost ? lan : [document.baseURI];
  const baseUrls = [...new Set(public_url ? [public_url, ...directUrls] : directUrls)];
  const baseUrl = baseUrls.find((url) => url === preferredAddress.value) ?? baseUrls[0];
  return { baseUrl, baseUrls };
}
