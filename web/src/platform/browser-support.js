// Detects unsupported browsers. It compiles to ES5, since they may not parse the main bundle.

var supportsCss = (feature) => window.CSS?.supports?.(feature);

// The newest features that the client needs: Chrome 108, Firefox 121 and Safari 15.5 have them.
export var isBrowserSupported =
  supportsCss("(height: 1dvh)") && supportsCss("selector(:has(a))") && "inert" in document.body;

export function showUnsupportedNotice(text) {
  var notice = document.createElement("p");
  notice.className = "old-browser";
  notice.setAttribute("role", "alert");
  notice.lang = navigator.language;
  notice.textContent = text;
  document.body.insertBefore(notice, document.body.firstChild);
}
