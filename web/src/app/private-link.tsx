// Imports the tokens in a private link's fragment, which browsers never send to a server. A token
// is stored only after the backend accepts it, so an invalid link cannot overwrite a valid one.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type RouteKey, request } from "../api/client";
import { RequestError } from "../api/errors";
import { useAsync } from "../api/hooks";
import { operatorToken, refreshServerInfo } from "../api/server-info";
import { normalizeCode, saveTaughtClass, saveToken } from "../storage/device";
import { Button } from "../ui/button";
import { useTranslate } from "../ui/i18n";
import { ErrorText, LoadingPage, Page } from "../ui/page";
import { clearFragment, getFragment, getPathSegments } from "../ui/router";

/** The format of the backend's tokens. It ignores punctuation that a chat app may have appended. */
const TOKEN_PATTERN = /^[\w-]{32}/;

type TokenCheckRoute = Extract<RouteKey, `GET ${string}/keys/${string}`>;

/** For each page, the route that checks its token, and the function that stores it. */
const TOKEN_HANDLERS: Record<string, { route: TokenCheckRoute; save: typeof saveToken }> = {
  t: { route: "GET /api/tables/{code}/keys/seat", save: saveToken },
  c: { route: "GET /api/classes/{code}/keys/pupil", save: saveToken },
  teach: { route: "GET /api/classes/{code}/keys/teacher", save: saveTaughtClass },
};

/** Matches name prefixes too, because a link can be truncated inside a parameter's name. */
export const getFragmentTokens = () =>
  [...new URLSearchParams(getFragment())].filter(([name]) =>
    ["seat", "operator"].some((fullName) => fullName.startsWith(name)),
  );

/** Returns false if the backend rejects `token`. */
async function importToken(name: string, token: string): Promise<boolean> {
  if (name === "operator") {
    if (!(await request("GET /api/server", { token })).operator) return false;
    operatorToken.set(token);
    await refreshServerInfo();
    return true;
  }
  const [page = "", rawCode = ""] = getPathSegments();
  const [handler, code] = [TOKEN_HANDLERS[page], normalizeCode(rawCode)];
  if (!handler || !(await request(handler.route, { code, token }))) return false;
  handler.save(code, token);
  return true;
}

/** Clears the fragment only after the backend has replied, so that a reload loses no token. */
async function importFragmentTokens(): Promise<RequestError | undefined> {
  let linkError: RequestError | undefined;
  for (const [name, value] of getFragmentTokens()) {
    const [token] = value.match(TOKEN_PATTERN) ?? [];
    try {
      if (!token) linkError = new RequestError("link-cut-off");
      else if (!(await importToken(name, token))) linkError = new RequestError("link-unknown");
    } catch (error) {
      if (!(error instanceof RequestError) || error.retryable) throw error;
      linkError = error;
    }
  }
  clearFragment();
  return linkError;
}

/** Renders `children` only after the fragment's tokens have been checked. */
export function PrivateLinkGate({ children }: { children: ComponentChildren }) {
  const [isPending, setIsPending] = useState(() => getFragmentTokens().length > 0);
  return isPending ? <TokenImport onDone={() => setIsPending(false)} /> : children;
}

function TokenImport({ onDone }: { onDone: () => void }) {
  const t = useTranslate();
  const { data: linkError, error } = useAsync(async () => {
    const failure = await importFragmentTokens();
    if (!failure) onDone();
    return failure;
  }, []);
  if (!linkError) return <LoadingPage error={error} />;
  return (
    <Page title={t("app-name")}>
      <div class="panel stack">
        <ErrorText error={linkError} />
        <Button variant="primary" onClick={onDone}>
          {t("link-go-on")}
        </Button>
      </div>
    </Page>
  );
}
