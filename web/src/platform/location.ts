// URL handling for the served edition. URLs are relative to the base URL: `t/CODE#seat=…`.

/** Namespaces the storage keys, because two servers behind one proxy share an origin. */
export const storageScope = new URL(document.baseURI).pathname;

export const ICON_URL = "assets/icon.svg";

export const toHref = (url: string) => storageScope + url;

export const getCurrentUrl = () =>
  location.pathname.slice(storageScope.length) + location.search + location.hash;
