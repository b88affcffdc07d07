// A numeric keypad. Its input accepts a physical keyboard, but opens no virtual one.
import { useEffect, useRef, useState } from "preact/hooks";
import { useAction } from "../../api/hooks";
import { Button } from "../../ui/button";
import { Form } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { DigitButtons } from "./digit-buttons";
import { getMoneyFormat } from "./format";

const MAX_DIGITS = 6;

interface Props {
  /** Changes with each question or attempt, which clears the input. */
  attemptKey: string;
  prompt: string;
  isMoney: boolean;
  /** A null `answer` requests the solution. */
  onAnswer: (answer: number | null) => Promise<unknown>;
}

export function Keypad({ attemptKey, prompt, isMoney, onAnswer }: Props) {
  const t = useTranslate();
  const inputRef = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState({ attemptKey, digits: "" });
  const { run, busy } = useAction();
  const digits = draft.attemptKey === attemptKey ? draft.digits : "";
  const setDigits = (text: string) =>
    setDraft({ attemptKey, digits: text.replace(/\D|^0+(?=\d)/g, "").slice(0, MAX_DIGITS) });
  useEffect(() => inputRef.current?.focus({ preventScroll: true }), [attemptKey]);
  const moneyFormat = isMoney ? getMoneyFormat(t) : null;
  // Digits shift in from the right, as on a cash register: 6 then 0 displays 0.60.
  const centsFormat = { minimumFractionDigits: 2, useGrouping: false };
  const displayText =
    moneyFormat?.usesHundredths && digits
      ? (Number(digits) / 100).toLocaleString(t.language, centsFormat)
      : digits;
  return (
    <Form class="sums-keypad" onSubmit={() => digits && run(() => onAnswer(Number(digits)))}>
      <label class="sums-ask">
        <span>{prompt}</span>
        <span class="sums-box">
          {moneyFormat?.prefix}
          <input
            ref={inputRef}
            class="input"
            inputMode="none"
            autocomplete="off"
            value={displayText}
            onInput={({ currentTarget }) => setDigits(currentTarget.value)}
          />
          {moneyFormat?.suffix}
        </span>
      </label>
      {/* A click must not take focus from the input. */}
      <fieldset aria-label={t("sums-keypad")} onMouseDown={(event) => event.preventDefault()}>
        <DigitButtons variant="sums-digit" onDigit={(digit) => setDigits(digits + digit)} />
        <Button
          icon="back"
          label={t("sums-erase")}
          onClick={() => setDigits(digits.slice(0, -1))}
        />
        <Button submit variant="primary sums-check" icon="check" inactive={!digits || busy}>
          {t("sums-check")}
        </Button>
      </fieldset>
      <Button key={attemptKey} guarded variant="plain" onClick={() => run(() => onAnswer(null))}>
        {t("sums-show-me")}
      </Button>
    </Form>
  );
}
