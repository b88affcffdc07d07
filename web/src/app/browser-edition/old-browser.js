// The browser edition's support check. It also needs DecompressionStream, and reads the embedded
// catalogs.
import { isBrowserSupported, showUnsupportedNotice } from "../../platform/browser-support";

var responses = JSON.parse(document.getElementById("ready-answers").textContent);
var pathPrefix = `locale/${(navigator.language || "en").slice(0, 2)}`;
var catalogPath = Object.keys(responses).filter((path) => path.indexOf(pathPrefix) === 0)[0];

if (!isBrowserSupported || !window.DecompressionStream) {
  showUnsupportedNotice(
    /^pocket-old-browser = (.*)/m.exec(responses[catalogPath || "locale/en"])[1],
  );
}
