import { useAsync } from "../../api/hooks";
import { useTranslate } from "../../ui/i18n";
import { ErrorText } from "../../ui/page";
import { type ImportSummary, importSaveFile } from "./importer";

/** Imports a "Save everything" file, and shows a summary. */
export function SaveFileImport({ text }: { text: string }) {
  const t = useTranslate();
  const { data: summary, error } = useAsync(() => importSaveFile(text), []);
  if (error) return <ErrorText error={error} />;
  return (
    <div class="panel stack" role="status">
      {summary ? <Summary {...summary} /> : <p>{t("loading")}</p>}
    </div>
  );
}

function Summary({ childNames, addedCounts, skippedCount, errors }: ImportSummary) {
  const t = useTranslate();
  const { games, tables, packs, classes } = addedCounts;
  const errorsByCode = new Map(errors.map((error) => [error.code, error]));
  return (
    <>
      <p>{t("saved-opened", { games, tables })}</p>
      {packs > 0 && <p>{t("packs-opened", { count: packs })}</p>}
      {classes > 0 && <p>{t("saved-classes-opened", { count: classes })}</p>}
      {childNames.length > 0 && <p>{t("child-opened", { names: t.list(childNames) })}</p>}
      {skippedCount > 0 && <p>{t("saved-no-room", { count: skippedCount })}</p>}
      {errors.length > 0 && <p>{t("saved-left-out", { count: errors.length })}</p>}
      {[...errorsByCode].map(([code, error]) => (
        <ErrorText key={code} error={error} />
      ))}
    </>
  );
}
