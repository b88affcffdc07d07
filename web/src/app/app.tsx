// The root component, which loads the messages and the server's description.
import { useLayoutEffect } from "preact/hooks";
import { useAsync } from "../api/hooks";
import { refreshServerInfo } from "../api/server-info";
import { TableAchievements } from "../features/progress/table-achievements";
import { SessionMonitor } from "../features/sessions";
import { isLocalhost } from "../features/table/addresses";
import { TableExtensions } from "../features/table/extensions";
import { edition } from "../platform/edition";
import { language, loadTranslations, TranslateContext } from "../ui/i18n";
import { lazy } from "../ui/lazy";
import { pathSegments } from "../ui/router";
import { Toast } from "../ui/toast";
import { useWakeLock } from "../ui/wake-lock";
import { PrivateLinkGate } from "./private-link";
import { Route } from "./routes";

const TABLE_EXTENSIONS = {
  Achievements: TableAchievements,
  HomeworkSubmission: lazy(
    () => import("../features/classroom/homework/submission"),
    "HomeworkSubmission",
  ),
};

export function App() {
  const locale = language.value;
  const { data } = useAsync(
    () => Promise.all([loadTranslations(locale), refreshServerInfo()]),
    [locale],
  );
  const t = data?.[0];
  useLayoutEffect(() => {
    if (t) document.documentElement.lang = t.language;
  }, [t]);
  const segments = pathSegments.value;
  useWakeLock(needsWakeLock(segments));
  if (!t) return null;
  return (
    <TranslateContext.Provider value={t}>
      <PrivateLinkGate key={segments.join("/")}>
        <TableExtensions.Provider value={TABLE_EXTENSIONS}>
          <Route segments={segments} />
        </TableExtensions.Provider>
      </PrivateLinkGate>
      <SessionMonitor segments={segments} />
      {edition.StatusBar && <edition.StatusBar />}
      <Toast />
    </TranslateContext.Provider>
  );
}

/** True for a teacher's board, a shared screen, or a table on the machine that runs the server. */
function needsWakeLock([page, , view]: string[]): boolean {
  return page === "teach" || (page === "t" && (view === "screen" || isLocalhost));
}
