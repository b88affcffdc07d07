// The route table. Most pages are code-split, and load on their first visit.
import type { ComponentChildren } from "preact";
import { RequestError } from "../api/errors";
import { findGameInfo } from "../api/server-info";
import type { GameInfo } from "../api/wire.generated";
import { GamePage, RulesPage } from "../features/setup/game-page";
import { TablePage } from "../features/table/table-page";
import { edition } from "../platform/edition";
import { normalizeCode } from "../storage/device";
import { Lazy } from "../ui/lazy";
import { LoadingPage } from "../ui/page";
import { HelpPage } from "./help";
import { HomePage } from "./home";

/** The path segments after the page's name. `code` and `info` are derived from `parameter`. */
interface RouteParams {
  parameter: string;
  code: string;
  info: GameInfo | undefined;
  view: string | undefined;
}

const createLazyRenderer =
  <Module,>(load: () => Promise<Module>) =>
  (render: (module: Module) => ComponentChildren) => (
    <Lazy page load={load}>
      {render}
    </Lazy>
  );

const renderClassroom = createLazyRenderer(() => import("../features/classroom"));
const renderGuide = createLazyRenderer(() => import("../features/classroom/guide"));
const renderHomework = createLazyRenderer(() => import("../features/classroom/homework/open-page"));
const renderMyGames = createLazyRenderer(() => import("../features/library/my-games"));
const renderPacks = createLazyRenderer(() => import("../features/packs/page"));
const renderPrint = createLazyRenderer(() => import("../features/print/page"));
const renderProgress = createLazyRenderer(() => import("../features/progress"));
const renderReplay = createLazyRenderer(() => import("../features/library/replay"));
const renderReview = createLazyRenderer(() => import("../features/review/page"));

/** A route returns a falsy value if its parameters are invalid. */
const ROUTES: Record<string, (params: RouteParams) => ComponentChildren> = {
  "": () => <HomePage />,
  help: () => <HelpPage />,
  new: ({ info }) => info && <GamePage info={info} />,
  rules: ({ info }) => info && <RulesPage game={info.name} />,
  t: ({ code, view }) => <TablePage code={code} isSharedScreen={view === "screen"} />,
  packs: ({ info }) => info?.has_pack && renderPacks((module) => <module.PacksPage info={info} />),
  print: ({ info }) => info && renderPrint((module) => <module.PrintPage info={info} />),
  games: () => renderMyGames((module) => <module.MyGamesPage />),
  replay: ({ parameter }) => renderReplay((module) => <module.ReplayPage id={parameter} />),
  review: ({ parameter }) => renderReview((module) => <module.ReviewPage id={parameter} />),
  me: () => renderProgress((module) => <module.Adventures />),
  ladder: ({ info }) =>
    info?.players.includes(2) && renderProgress((module) => <module.LadderPage info={info} />),
  season: ({ info }) => info && renderProgress((module) => <module.SeasonPage info={info} />),
  puzzle: ({ parameter }) => renderProgress((module) => <module.PuzzlePage which={parameter} />),
  guide: () => renderGuide((module) => <module.TeacherGuide />),
  host: () => renderClassroom((module) => <module.TeacherHomePage />),
  teach: ({ code }) => renderClassroom((module) => <module.TeacherPage code={code} />),
  c: ({ code }) => renderClassroom((module) => <module.PupilPage code={code} />),
  homework: ({ parameter }) =>
    renderHomework((module) => <module.OpenHomeworkPage link={parameter} />),
};

export function Route({ segments: [page = "", parameter = "", view] }: { segments: string[] }) {
  const EditionPage = edition.pages?.get(page);
  if (EditionPage) return <EditionPage />;
  const info = findGameInfo(parameter);
  const content =
    Object.hasOwn(ROUTES, page) &&
    ROUTES[page]?.({ parameter, code: normalizeCode(parameter), info, view });
  return content || <LoadingPage error={new RequestError("not-found")} />;
}
