// The dialog that configures and prints a finished game's worksheets.
import { useState } from "preact/hooks";
import { useAsync } from "../../api/hooks";
import type { Sums, Worksheets } from "../../api/wire.generated";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Choice, Switch } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { ErrorText } from "../../ui/page";
import { Printout } from "../print/printout";
import { ExitQuestionCountChoice, LevelAndTaxFields } from "./options";
import { WorksheetPages } from "./worksheet-pages";

const PARTS = ["sums", "exit"] as const;

interface Props {
  /** A null `settings` requests those that the game was played with. */
  fetchWorksheets(settings: Sums | null): Promise<Worksheets>;
  heading: string;
  onClose: () => void;
}

export function WorksheetsDialog({ fetchWorksheets, heading, onClose }: Props) {
  const t = useTranslate();
  const [customSettings, setCustomSettings] = useState<Sums | null>(null);
  // The parts print separately, since the exit questions' table holds the worksheet's answers.
  const [part, setPart] = useState<(typeof PARTS)[number]>("sums");
  const [includeKey, setIncludeKey] = useState(true);
  const { data, isStale, error } = useAsync(
    () => fetchWorksheets(customSettings),
    [customSettings],
  );
  const exerciseSettings = customSettings ?? data?.sums;
  const worksheets = (isStale ? undefined : data?.sheets)
    ?.map((worksheet) =>
      part === "exit" ? { ...worksheet, exercises: [] } : { ...worksheet, exit: null },
    )
    .filter(({ exercises, exit }) => exercises.length || exit);
  return (
    <Dialog title={t("sums-worksheets")} onClose={onClose}>
      <Choice
        label={t("sums-print-what")}
        value={part}
        values={PARTS}
        text={(option) => t(`sums-print-${option}`)}
        onChange={setPart}
      />
      {exerciseSettings && (
        <LevelAndTaxFields
          exerciseSettings={exerciseSettings}
          hideTax={part === "exit"}
          onChange={setCustomSettings}
        />
      )}
      {exerciseSettings && part === "exit" && (
        <ExitQuestionCountChoice exerciseSettings={exerciseSettings} onChange={setCustomSettings} />
      )}
      <Switch label={t("sums-key")} value={includeKey} onChange={setIncludeKey} />
      {includeKey && <p class="soft">{t("sums-key-note")}</p>}
      {worksheets?.length === 0 && <p>{t("sums-no-sheets")}</p>}
      <ErrorText error={error} />
      <Button variant="primary big" inactive={!worksheets?.length} onClick={() => print()}>
        {t("sums-print")}
      </Button>
      {exerciseSettings && !!worksheets?.length && (
        <Printout className="sums-pages">
          <WorksheetPages {...{ heading, worksheets, exerciseSettings, includeKey }} />
        </Printout>
      )}
    </Dialog>
  );
}
