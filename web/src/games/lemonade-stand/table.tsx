// The root component of the game's table.

import "./table.css";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useTranslate } from "../../ui/i18n";
import { Tip } from "../../ui/tip";
import { useDraft } from "../drafts";
import { DayReport } from "./day";
import { type Draft, EMPTY_DRAFT, formatMove, planToDraft } from "./draft";
import { getGuideStep, isIntroduced } from "./guide";
import { GuideStand } from "./guide-stand";
import { Ledger, PastCards } from "./ledger";
import { Picture } from "./pictures";
import { Planner } from "./planner";
import { usePreview } from "./preview";
import type { StandProps } from "./scene";
import { useScreenFit } from "./screen-fit";
import { Stands } from "./stands";
import type { Day } from "./types.generated";
import { WeatherFace } from "./weather";

type DialogState = { openedOnDay: number; showsWeek: boolean; day?: Day };

export function Table(table: StandProps) {
  const t = useTranslate();
  const { view, mode, result } = table;
  const hand = result ? null : view.hand;
  const [savedDraft = EMPTY_DRAFT, setDraft] = useDraft<Draft>(table, `day ${view.day}`);
  const draft = hand?.plan ? planToDraft(hand.plan, savedDraft) : savedDraft;
  const preview = usePreview(formatMove(draft), table);
  const step = table.guided && hand && mode === "play" ? getGuideStep(table, draft) : null;

  // The dialog closes when the day ends, because it would otherwise block the outcome screen.
  const [dialogState, setDialogState] = useState<DialogState | null>(null);
  const dialog = dialogState?.openedOnDay === view.day ? dialogState : null;
  const showDay = (day: Day) =>
    setDialogState({ openedOnDay: view.day, showsWeek: dialog?.showsWeek ?? false, day });
  const isSharedScreen = mode === "screen";
  const containerRef = useScreenFit(isSharedScreen);
  const stateClass = result ? "ls-over" : hand ? "ls-seated" : "ls-public";
  return (
    <div
      ref={containerRef}
      class={`ls ls-table ${stateClass} ${step || view.stands.length > 4 ? "ls-tall" : ""}`}
    >
      {!result && isIntroduced(step, "forecast") && (
        <Stands scene={table} expanded={!hand} cashOnly={!isIntroduced(step, "dollars")} />
      )}
      {step && <Tip>{t(`stand-tip-${step.tip}`)}</Tip>}
      <div class="ls-sky">
        <div class="ls-heading">
          <h2>
            {result ? t("stand-ledger") : t("stand-day-of", { day: view.day, days: view.days })}
          </h2>
          {!isSharedScreen && isIntroduced(step, "dollars") && (
            <Button
              variant="ls-week"
              onClick={() => setDialogState({ openedOnDay: view.day, showsWeek: true })}
            >
              <Picture name="book" />
              {t("stand-week")}
            </Button>
          )}
        </div>
        {!isIntroduced(step, "forecast") && <GuideStand scene={table} draft={draft} />}
        {!result && isIntroduced(step, "forecast") && (
          <WeatherFace
            card={view.forecast}
            title={t("stand-forecast")}
            preview={hand && isIntroduced(step, "preview") ? preview : undefined}
          />
        )}
      </div>
      {hand && <Planner key={view.day} {...{ table, hand, draft, step }} onChange={setDraft} />}
      {isIntroduced(step, "dollars") && (
        <div class="ls-book">
          <Ledger scene={table} onSelectDay={isSharedScreen ? undefined : showDay} />
        </div>
      )}
      {dialog?.showsWeek && (
        <Dialog wide title={t("stand-ledger")} onClose={() => setDialogState(null)}>
          <Ledger scene={table} onSelectDay={showDay} />
          <Stands scene={table} expanded />
          <PastCards scene={table} />
        </Dialog>
      )}
      {dialog?.day && (
        <Dialog
          wide
          title={t("stand-day", { day: dialog.day.number })}
          onClose={() => setDialogState({ ...dialog, day: undefined })}
        >
          <DayReport scene={table} day={dialog.day} />
        </Dialog>
      )}
    </div>
  );
}
