import "./home.css";
import { useState } from "preact/hooks";
import { request } from "../api/client";
import type { RequestError } from "../api/errors";
import { useAction } from "../api/hooks";
import { serverInfo } from "../api/server-info";
import { ResumeLinks } from "../features/profiles/resume-links";
import { GameBox } from "../games/game-box";
import { edition } from "../platform/edition";
import { hasProgress, household } from "../storage/children";
import { normalizeCode } from "../storage/device";
import { Button } from "../ui/button";
import { Form } from "../ui/fields";
import { useTranslate } from "../ui/i18n";
import { lazy } from "../ui/lazy";
import { ErrorText, Page } from "../ui/page";
import { Link, navigate } from "../ui/router";
import { TakeHomeLink } from "../ui/take-home";
import { BackupButton, ServerStoppedPage, StopServerButton } from "./operator";

const RECENT_HOURS = 48;

const NextUp = lazy(() => import("../features/progress/next-up"), "NextUp");

export function HomePage() {
  const t = useTranslate();
  const { operator, games } = serverInfo.value;
  const [isStopped, setIsStopped] = useState(false);
  const since = Date.now() - RECENT_HOURS * 3600_000;

  const { children } = household.value;
  const isReturningUser = children.length > 1 || children.some(hasProgress);
  if (isStopped) return <ServerStoppedPage />;
  return (
    <Page title={t("app-name")} layout="wide">
      <div class="welcome">
        <h2>{t("home-heading")}</h2>
        {!edition.ShareFallback && <JoinCodeForm />}
      </div>
      {isReturningUser && (
        <div class="next-up">
          <NextUp />
        </div>
      )}
      <ResumeLinks maxCount={2} filter={({ at }) => at > since} />
      <ul class="shelf plain-list">
        {games.map((info) => (
          <li key={info.name}>
            <Link to={`new/${info.name}`} class="box">
              <GameBox info={info} />
            </Link>
          </li>
        ))}
      </ul>
      <nav class="row centred">
        <Link to="host" class="button primary" icon="screen">
          {t("class-host")}
        </Link>
        <Link to="me" class="button" icon="crown">
          {t("adventures")}
        </Link>
        <Link to="games" class="button" icon="clock">
          {t("my-games")}
        </Link>
        <Link to="homework" class="button" icon="pencil">
          {t("homework-title")}
        </Link>
        <Link to="help" class="button" icon="help">
          {t("help-link")}
        </Link>
      </nav>
      <TakeHomeLink />
      {operator && <StopServerButton onStopped={() => setIsStopped(true)} />}
      {operator && <BackupButton />}
      {edition.StorageSection && <edition.StorageSection />}
      {t.language !== "en" && <p class="small-print soft">{t("model-translated")}</p>}
    </Page>
  );
}

function JoinCodeForm() {
  const t = useTranslate();
  const [input, setInput] = useState("");
  const { run, busy, error } = useAction();
  const code = normalizeCode(input);
  const joinRoom = async () => {
    const page = await request("GET /api/tables/{code}", { code }).then(
      () => "t",
      (error: RequestError) => (error.code === "class-code" ? "c" : Promise.reject(error)),
    );
    navigate(`${page}/${code}`);
  };
  return (
    <Form class="join-code panel" onSubmit={() => code && run(joinRoom)}>
      <label for="code">{t("home-have-code")}</label>
      <input
        id="code"
        class="input"
        value={input}
        maxLength={16}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={({ currentTarget }) => setInput(currentTarget.value)}
      />
      <Button submit variant="primary" inactive={busy}>
        {t("join")}
      </Button>
      <ErrorText error={error} />
    </Form>
  );
}
