// URL handling for the browser edition, which has no server and so routes by the fragment.
import icon from "../../icon.svg";

/** All local files share one scope, so that a newer file under any name reads the same games. */
export const storageScope = location.protocol.startsWith("http")
  ? new URL(".", location.href).pathname
  : "file";

export const ICON_URL = icon;

export const toHref = (url: string) => `#/${url}`;

export const getCurrentUrl = () => location.hash.replace(/^#\/?/, "");
