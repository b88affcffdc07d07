// A mark's input. It saves on blur, and Enter and the arrow keys move along its column.
import { useId, useState } from "preact/hooks";
import { useTranslate } from "../../../ui/i18n";
import { formatMark, MAX_MARK, parseMark, type Scale } from "./scale";

interface Props {
  label: string;
  /** Identifies the column, for keyboard navigation. */
  column: string;
  scale: Scale;
  points: number | null;
  /** The mark that applies while `points` is null, shown as the placeholder. */
  fallbackPoints: number | null;
  onMark(points: number | null): Promise<boolean>;
}

/** `text` is displayed until the mark differs from `basePoints`, the value that it replaces. */
type Draft = { text: string; basePoints: number | null; isInvalid?: boolean };

export function MarkInput({ label, column, scale, points, fallbackPoints, onMark }: Props) {
  const t = useTranslate();
  const errorId = useId();
  const [draft, setDraft] = useState<Draft>();
  const activeDraft = draft?.basePoints === points ? draft : undefined;
  if (draft && !activeDraft) setDraft(undefined);
  const saveMark = async (text: string) => {
    const newPoints = parseMark(text, scale);
    if (newPoints === undefined) setDraft({ text, basePoints: points, isInvalid: true });
    else if (newPoints === points || !(await onMark(newPoints))) setDraft(undefined);
  };
  const handleKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    const direction = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    const inputs = [...document.querySelectorAll<HTMLInputElement>(`[data-column="${column}"]`)];
    const nextInput = inputs[inputs.indexOf(event.currentTarget) + direction];
    if (nextInput) nextInput.focus();
    else if (activeDraft) saveMark(activeDraft.text);
  };
  return (
    <>
      <input
        class="input gradebook-box"
        aria-label={label}
        aria-invalid={activeDraft?.isInvalid}
        aria-describedby={activeDraft?.isInvalid ? errorId : undefined}
        data-column={column}
        inputMode="decimal"
        autocomplete="off"
        maxLength={12}
        value={activeDraft?.text ?? formatMark(points, scale, t.language)}
        placeholder={formatMark(fallbackPoints, scale, t.language)}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setDraft({ text: currentTarget.value, basePoints: points })}
        onBlur={() => activeDraft && saveMark(activeDraft.text)}
        onKeyDown={handleKeyDown}
      />
      {activeDraft?.isInvalid && (
        <small id={errorId} class="gradebook-problem" role="alert">
          {t("gradebook-not-a-mark", { top: MAX_MARK[scale] })}
        </small>
      )}
    </>
  );
}
