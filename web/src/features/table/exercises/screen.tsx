// The screen that replaces the table while a player fills in a receipt, line by line.
import "./screen.css";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useSecondsUntil } from "../../../api/server-clock";
import type { TableConnection } from "../../../api/table-connection";
import type { ExerciseLineView, ExerciseView } from "../../../api/wire.generated";
import { Button } from "../../../ui/button";
import { useFallbackFocus } from "../../../ui/focus";
import { useTranslate } from "../../../ui/i18n";
import { Icon } from "../../../ui/icon";
import { Avatar } from "../../../ui/player";
import { playSound } from "../../../ui/sound";
import { showToast } from "../../../ui/toast";
import { formatExercisePhrase, formatLineValue, getMoneyFormat } from "../../exercises/format";
import { Keypad } from "../../exercises/keypad";
import { TakingsTable } from "../../exercises/takings";
import { useSession } from "../session";
import type { ExerciseGate } from "./gate";

/** The countdown is hidden until this many seconds remain, to avoid rushing the pupil. */
const WARNING_SECONDS = 20;

export const ExerciseScreen = (gate: ExerciseGate) =>
  useSession().localSeats.length ? <SeatExercise {...gate} /> : <WaitingScreen {...gate} />;

function WaitingScreen({ dueExercises, stopWaiting }: ExerciseGate) {
  const t = useTranslate();
  const { table, isSharedScreen } = useSession();
  const names = dueExercises.map(({ seat }) => table.seats[seat]?.name ?? "");
  return (
    <section class="cover panel stack">
      {/* A shared screen omits names, to avoid singling out the slowest player. */}
      <h2>{isSharedScreen ? t("sums-on") : t("sums-busy", { names: t.list(names) })}</h2>
      <Button guarded onClick={stopWaiting}>
        {t("sums-show-now")}
      </Button>
    </section>
  );
}

function SeatExercise({ dueExercises, displayed, setDisplayed }: ExerciseGate) {
  const seat = displayed?.seat ?? dueExercises[0]?.seat ?? -1;
  const connection = useSession().seatConnections.get(seat);
  const { doing, done } = connection?.snapshot.value.exercises ?? {};
  const exercise = displayed ? [doing, done].find((other) => other?.id === displayed.id) : doing;
  useLayoutEffect(() => {
    if (exercise?.id !== displayed?.id) setDisplayed(exercise ? { seat, id: exercise.id } : null);
  });
  if (!connection || !exercise) return null;
  const deadline = dueExercises.find((pending) => pending.seat === seat)?.deadline ?? null;
  return (
    <ExerciseForm
      key={`${seat} ${exercise.id}`}
      {...{ seat, connection, exercise, deadline }}
      onDone={() => setDisplayed(null)}
    />
  );
}

interface ExerciseFormProps {
  seat: number;
  connection: TableConnection;
  exercise: ExerciseView;
  deadline: number | null;
  onDone: () => void;
}

function ExerciseForm({ seat, connection, exercise, deadline, onDone }: ExerciseFormProps) {
  const { table, localSeats } = useSession();
  const t = useTranslate();
  const { asking: prompt, table: takings, lines } = exercise;
  const seatInfo = table.seats[seat] ?? undefined;
  const answeredLines = lines.filter(({ mark }) => mark === "right" || mark === "shown");
  const seconds = useSecondsUntil(prompt && deadline);
  const attemptKey = `${prompt?.question} ${prompt?.tries_left}`;
  const continueRef = useRef<HTMLButtonElement>(null);
  useFallbackFocus(continueRef, !prompt);
  useEffect(() => {
    scrollTo(0, document.documentElement.scrollHeight);
    if (prompt?.hints.length) playSound("nope");
    else if (answeredLines.at(-1)?.mark === "right") playSound("good");
  }, [attemptKey]);
  const submitAnswer = async (question: string, answer: number | null) => {
    const error = await connection.request({ type: "sum", question, answer });
    if (error && error.code !== "sum-gone") showToast(t.error(error));
  };
  return (
    <section class="sums">
      <div class="sums-slate">
        <header>
          <Avatar seat={seat} info={seatInfo} />
          <h2>{formatExercisePhrase(exercise.title, t)}</h2>
          <p>{t("sums-whose", { name: seatInfo?.name ?? "" })}</p>
        </header>
        {takings.length > 0 && prompt ? (
          <TakingsTable takings={takings} />
        ) : (
          <ReceiptLines lines={lines} />
        )}
      </div>
      <div class="sums-desk panel">
        <div role="status">
          <Feedback exercise={exercise} lastLine={answeredLines.at(-1)} />
        </div>
        {prompt ? (
          <>
            <p class="sums-progress soft">
              {t("sums-progress", { number: answeredLines.length + 1, count: exercise.questions })}
              {localSeats.length > 1 && <b>{seatInfo?.name}</b>}
              {seconds !== null && seconds <= WARNING_SECONDS && (
                <b role="timer">{t("sums-hurry", { seconds })}</b>
              )}
            </p>
            <Keypad
              attemptKey={attemptKey}
              prompt={formatExercisePhrase(prompt.ask, t)}
              isMoney={lines.at(-1)?.money ?? false}
              onAnswer={(answer) => submitAnswer(prompt.question, answer)}
            />
          </>
        ) : (
          <Button ref={continueRef} guarded variant="primary big" onClick={onDone}>
            {t("continue")}
          </Button>
        )}
      </div>
    </section>
  );
}

function ReceiptLines({ lines }: { lines: readonly ExerciseLineView[] }) {
  const t = useTranslate();
  return (
    <dl>
      {lines.map((line, index) => (
        <div key={index} class={`sums-${line.mark}`}>
          <dt>{formatExercisePhrase(line.label, t)}</dt>
          <dd>
            {line.mark === "right" && <Icon name="check" />}
            {line.value === null ? "?" : formatLineValue(line.value, line, t)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Feedback({ exercise, lastLine }: { exercise: ExerciseView; lastLine?: ExerciseLineView }) {
  const t = useTranslate();
  const { asking: prompt, cut_short, lines } = exercise;
  if (cut_short) return <p class="sums-note">{t("sums-cut-short")}</p>;
  if (prompt && prompt.wrong !== null) {
    const format = { money: lines.at(-1)?.money ?? false, signed: false };
    const answer = formatLineValue(prompt.wrong, format, t);
    const hints = prompt.hints.map((hint) => formatExercisePhrase(hint, t));
    return (
      <p class="sums-note sums-hint">
        <b>{t("sums-wrong", { given: answer })}</b> {hints.join(" ")}
      </p>
    );
  }
  if (!lastLine) return null;
  return (
    <p class={`sums-note sums-was-${lastLine.mark}`}>
      <b>{t(`sums-${lastLine.mark}`)}</b> {lastLine.working}
      {lastLine.money &&
        getMoneyFormat(t).usesHundredths &&
        ` (${formatLineValue(lastLine.value ?? 0, lastLine, t)})`}
    </p>
  );
}
