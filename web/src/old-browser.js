// A standalone script that shows a notice in an unsupported browser.
import { isBrowserSupported, showUnsupportedNotice } from "./platform/browser-support";

var request = new XMLHttpRequest();
request.onload = () => showUnsupportedNotice(/^old-browser = (.*)/m.exec(request.responseText)[1]);

if (!isBrowserSupported) {
  request.open("GET", `locale/${navigator.language || "en"}`);
  request.send();
}
