// The grid for entering every team's slip, by keyboard or on-screen keypad.
import "./slip-grid.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAction } from "../../../api/hooks";
import type { ProjectorTeam } from "../../../api/wire.generated";
import type { SlipColumn, SlipRound } from "../../../games/projector-contract";
import { TeamTag } from "../../../games/shared/team-tag";
import { Button } from "../../../ui/button";
import { useTranslate } from "../../../ui/i18n";
import { Icon } from "../../../ui/icon";
import { ErrorText } from "../../../ui/page";
import {
  formatItems,
  getFieldText,
  isLetterColumn,
  parseItems,
  parseSlip,
  type SlipFields,
} from "./slip-fields";
import { type StageApi, useSlipPreview } from "./stage-api";

interface Props {
  round: SlipRound;
  teams: readonly ProjectorTeam[];
  /** Each team's fields, by seat. */
  rows: Readonly<Record<number, SlipFields>>;
  onFieldsChange: (seat: number, fields: SlipFields) => void;
  stageApi: StageApi;
  onBack: () => void;
}

/** On a phone the keypad is off screen for most rows, so the system keyboard is used. */
const isKeypadVisible = () => matchMedia("(min-width: 40rem)").matches;

export function SlipGrid({ round, teams, rows, onFieldsChange, stageApi, onBack }: Props) {
  const t = useTranslate();
  const { columns } = round;
  const seats = teams.flatMap(({ awaited }, seat) => (awaited ? [seat] : []));
  const parsedSlips = new Map(seats.map((seat) => [seat, parseSlip(round, rows[seat], seat)]));
  const slips = [...parsedSlips.values()].filter((slip) => "move" in slip);
  const isComplete = (seat: number) => slips.some((slip) => slip.seat === seat);
  const { data: preview, error } = useSlipPreview(stageApi, slips);
  const [activeSeat, setActiveSeat] = useState(
    () => seats.find((seat) => !isComplete(seat)) ?? seats[0] ?? 0,
  );
  // A slip's error is hidden until focus has left its row once.
  const [visitedSeats, setVisitedSeats] = useState(() => seats.filter(isComplete));
  const gridRef = useRef<HTMLDivElement>(null);
  const revealRef = useRef<HTMLButtonElement>(null);
  const { run, busy } = useAction();

  const getInputs = () => [...(gridRef.current?.querySelectorAll<HTMLInputElement>("input") ?? [])];
  const focusField = (seat: number | undefined, column = columns[0]) => {
    const input = getInputs().find(({ name }) => name === `${seat} ${column?.id}`);
    (input ?? revealRef.current)?.focus();
  };
  useLayoutEffect(
    () => (seats.every(isComplete) ? revealRef.current?.focus() : focusField(activeSeat)),
    [],
  );
  const getAdjacentSeat = (seat: number, step = 1) => seats[seats.indexOf(seat) + step];
  const markVisited = (...newSeats: number[]) =>
    setVisitedSeats((previous) => [...previous, ...newSeats]);
  const focusNextTeam = () => {
    markVisited(activeSeat);
    focusField(getAdjacentSeat(activeSeat));
  };
  const handleKeyDown = (event: KeyboardEvent, seat: number, column: SlipColumn) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key !== "Enter" && !step) return;
    event.preventDefault();
    if (step) return focusField(getAdjacentSeat(seat, step) ?? seat, column);
    const index = getInputs().indexOf(event.currentTarget as HTMLInputElement);
    const nextInput = getInputs()[event.shiftKey ? Math.max(index - 1, 0) : index + 1];
    if (nextInput) nextInput.focus();
    else focusNextTeam();
  };
  const selectChoice = (column: SlipColumn, choice: number | string) => {
    const previous = column.multiple
      ? parseItems(rows[activeSeat]?.[column.id] ?? "", column, activeSeat)
      : [];
    onFieldsChange(activeSeat, { [column.id]: formatItems([...previous, choice]) });
    if (columns.length === 1) focusNextTeam();
  };
  const revealAll = async () => {
    markVisited(...seats);
    const { faults } = await stageApi.previewSlips(slips);
    const findSlipError = (seat: number) => faults[slips.findIndex((slip) => slip.seat === seat)];
    const invalidSeat = seats.find((seat) => !isComplete(seat) || findSlipError(seat));
    if (invalidSeat === undefined) await stageApi.playSlips(slips);
    else focusField(invalidSeat);
  };
  /** Returns the error text, null if the slip is legal, or undefined until it is validated. */
  const getErrorText = (seat: number) => {
    const slip = parsedSlips.get(seat);
    if (slip && !("move" in slip)) return t("projector-box-needed", { box: slip.label });
    const index = preview?.slips.findIndex(
      (candidate) => JSON.stringify(candidate) === JSON.stringify(slip),
    );
    const slipError = preview?.faults[index ?? -1];
    return slipError && t.error(slipError);
  };
  const clearRow = () =>
    onFieldsChange(activeSeat, Object.fromEntries(columns.map(({ id }) => [id, ""])));
  const renderField = (seat: number, column: SlipColumn, isInvalid: boolean) => {
    if (!column.getChoices(seat).length) return <span key={column.id} />;
    const setText = (text: string) => onFieldsChange(seat, { [column.id]: text });
    const systemInputMode = isLetterColumn(column) ? "text" : "numeric";
    return (
      <input
        key={column.id}
        name={`${seat} ${column.id}`}
        class="input"
        aria-label={`${teams[seat]?.name}: ${column.label}`}
        aria-invalid={isInvalid}
        aria-describedby={`slip-fault-${seat}`}
        placeholder={column.label}
        inputMode={isKeypadVisible() ? "none" : systemInputMode}
        autocomplete="off"
        maxLength={isLetterColumn(column) ? 60 : 20}
        value={getFieldText(rows[seat], column, seat)}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={(event) => handleKeyDown(event, seat, column)}
        onFocus={({ currentTarget }) => {
          if (seat !== activeSeat && rows[activeSeat]) markVisited(activeSeat);
          setActiveSeat(seat);
          currentTarget.select();
        }}
        onBlur={({ currentTarget: { value } }) => {
          const normalizedText = formatItems(parseItems(value, column, seat));
          if (normalizedText !== value) setText(normalizedText);
        }}
      />
    );
  };
  const widths = getColumnWidths(round, seats);

  return (
    <>
      <div ref={gridRef} class="slip-grid panel" style={{ "--widths": widths }}>
        <div class="slip-row slip-heads" aria-hidden="true">
          {columns.map(({ id, label }) => (
            <span key={id}>{label}</span>
          ))}
        </div>
        {seats.map((seat) => {
          const errorText = getErrorText(seat);
          const visibleError = visitedSeats.includes(seat) && errorText;
          return (
            <div key={seat} class={`slip-row ${seat === activeSeat ? "active" : ""}`}>
              <TeamTag seat={seat} name={teams[seat]?.name ?? ""} />
              <span class="slip-means">{round.formatResources(seat)}</span>
              {columns.map((column) => renderField(seat, column, !!visibleError))}
              <span id={`slip-fault-${seat}`} class="slip-fault" aria-live="polite">
                {visibleError || (errorText === null && <Icon name="check" />)}
              </span>
            </div>
          );
        })}
      </div>
      <ErrorText error={error} />
      <div class="stage-pad slip-pad">
        {columns.map((column) => (
          <fieldset key={column.id} hidden={!column.getChoices(activeSeat).length}>
            <legend>{column.label}</legend>
            {[...new Set(column.getChoices(activeSeat))].map((choice) => (
              <Button key={choice} onClick={() => selectChoice(column, choice)}>
                {choice}
              </Button>
            ))}
          </fieldset>
        ))}
      </div>
      <div class="stage-foot">
        <Button icon="back" onClick={onBack}>
          {t("projector-back")}
        </Button>
        <Button onClick={clearRow}>{t("projector-clear")}</Button>
        <Button variant="primary" icon="next" onClick={focusNextTeam}>
          {t("projector-next-team")}
        </Button>
        <Button
          ref={revealRef}
          variant="go"
          icon="eye"
          inactive={busy}
          onClick={() => run(revealAll)}
        >
          {round.revealLabel}
        </Button>
      </div>
    </>
  );
}

/** Returns the CSS grid tracks that all rows share, sized to their contents. */
function getColumnWidths(round: SlipRound, seats: readonly number[]): string {
  const { columns } = round;
  const maxLength = Math.max(...seats.map((seat) => round.formatResources(seat).length));
  const weights = columns.map((column) => (column.multiple && !isLetterColumn(column) ? 6 : 3.4));
  return [Math.min(0.5 * maxLength + 1, 16), ...weights]
    .map((weight) => `minmax(0, ${weight}fr)`)
    .join(" ");
}
