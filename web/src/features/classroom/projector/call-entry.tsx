// Entry of a round of calls in turn. They are submitted together at its end, so any can be undone.
import { useEffect, useRef, useState } from "preact/hooks";
import type {
  BiddingRound,
  ProjectorModule,
  ProjectorScene,
} from "../../../games/projector-contract";
import { ActionButton } from "../../../ui/action-button";
import { Button } from "../../../ui/button";
import { Form } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";
import { ErrorText } from "../../../ui/page";
import { DigitButtons } from "../../exercises/digit-buttons";
import { Announcer } from "../../table/announcer";
import { findOutcomeIndexes } from "../../table/outcomes";
import { useTeacher } from "../teacher-context";
import { useAutoFocus } from "./auto-focus";
import { type StageApi, useSlipPreview } from "./stage-api";

interface Props {
  projector: ProjectorModule;
  scene: ProjectorScene<unknown, unknown, unknown>;
  calls: readonly string[];
  /** Takes an updater function, since key presses can arrive faster than renders. */
  updateCalls: (update: (calls: readonly string[]) => readonly string[]) => void;
  stageApi: StageApi;
}

export function CallEntry(props: Props) {
  const t = useTranslate();
  const { module } = useTeacher();
  const { projector, calls, updateCalls, stageApi } = props;
  const slips = calls.map((move) => ({ move }));
  const { data: preview, isStale, error } = useSlipPreview(stageApi, slips);
  const [inputText, setInputText] = useState("");
  const [errorText, setErrorText] = useState("");
  const inputRef = useRef<HTMLInputElement>(null);
  const continueRef = useRef<HTMLButtonElement>(null);

  const seat = preview?.waiting[0];
  useAutoFocus(seat === undefined ? continueRef : inputRef, !preview);
  useEffect(() => {
    const callError = preview?.faults.find(Boolean);
    if (!preview || !callError || isStale) return;
    setErrorText(t.error(callError));
    updateCalls((previous) => previous.slice(0, preview.faults.indexOf(callError)));
  }, [preview, isStale]);
  if (!preview) return <ErrorText error={error} />;

  const scene = { ...props.scene, view: preview.view, events: preview.events };
  const editCalls: Props["updateCalls"] = (update) => {
    setInputText("");
    setErrorText("");
    updateCalls(update);
    if (inputRef.current) inputRef.current.value = "";
    inputRef.current?.focus();
  };
  const undoCall = () => editCalls((previous) => previous.slice(0, -1));
  const undoButton = (
    <Button icon="back" inactive={!calls.length} onClick={undoCall}>
      {t("projector-undo")}
    </Button>
  );
  const announcer = <Announcer key="announcer" module={module} scene={scene} />;
  if (seat === undefined) {
    const outcomeIndex = findOutcomeIndexes(module, scene.events).at(-1) ?? 0;
    return (
      <>
        {" "}
        <projector.Outcome scene={scene} index={outcomeIndex} />
        <div class="stage-foot">
          {undoButton}
          <ActionButton
            ref={continueRef}
            guarded
            variant="go"
            inactive={isStale}
            action={() => stageApi.playSlips(slips)}
          >
            {t("continue")}
          </ActionButton>
        </div>
        {announcer}
      </>
    );
  }
  const round = projector.getRound(scene, t) as BiddingRound;
  const addCall = (move: string) => editCalls((previous) => [...previous, move]);
  const submitCall = (text = inputRef.current?.value ?? "") => {
    if (text) addCall(Number(text) ? round.formatMove(Number(text)) : round.pass.move);
  };
  const updateInput = (text: string) => setInputText(text.replace(/\D/g, "").slice(-3));
  return (
    <>
      <projector.Board scene={scene} playSideMove={() => {}} />
      <Form class="stage-call" onSubmit={submitCall}>
        <label for="stage-call">{round.getPrompt(seat)}</label>
        <input
          ref={inputRef}
          id="stage-call"
          class="input"
          inputMode="none"
          autocomplete="off"
          aria-invalid={!!errorText}
          aria-describedby="stage-call-fault"
          value={inputText}
          onInput={({ currentTarget: input }) => {
            input.value = input.value.replace(/\D/g, "");
            updateInput(input.value);
          }}
          onKeyDown={({ key, repeat }) => !repeat && /^p$/i.test(key) && addCall(round.pass.move)}
        />
        <span id="stage-call-fault" class="slip-fault" role="alert">
          {errorText || (error && t.error(error))}
        </span>
      </Form>
      <div class="stage-foot stage-pad">
        {undoButton}
        <DigitButtons variant="digit" onDigit={(digit) => updateInput(inputText + digit)} />
        <Button
          variant="digit"
          icon="close"
          label={t("projector-clear")}
          onClick={() => updateInput("")}
        />
        <Button variant="primary" inactive={!inputText} onClick={() => submitCall(inputText)}>
          {round.bidLabel}
        </Button>
        <Button onClick={() => addCall(round.pass.move)}>{round.pass.label}</Button>
      </div>
      {announcer}
    </>
  );
}
