// Dialogs that assign homework on a new deal, or a make-up on a past lesson's deal.
import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { request } from "../../../api/client";
import { useAction } from "../../../api/hooks";
import type { NewHomework } from "../../../api/requests.generated";
import { findGameInfo, type Options, serverInfo } from "../../../api/server-info";
import type { LessonSummary, Sums } from "../../../api/wire.generated";
import { getLocalDate } from "../../../platform/download";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Choice, Form, Select, Switch, TextField } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";
import { ErrorText } from "../../../ui/page";
import type { DialogProps } from "../../../ui/use-dialog";
import {
  EXERCISES_OFF,
  EXIT_QUESTION_COUNTS,
  ExerciseOptions,
  LevelAndTaxFields,
} from "../../exercises/options";
import { BuiltInPackChoice, getPackOption } from "../../setup/built-in-pack";
import { PackPicker, type SelectedPack } from "../../setup/pack-picker";
import { GameOptions } from "../../table/option-fields";
import { normalizeOptions, rescaleOptions } from "../../table/options";
import { DateField, formatDate } from "../dates";
import { LESSON_MODES } from "../lessons/modes";
import { useLessons, useTeacher } from "../teacher-context";

const DEFAULT_PLAYER_COUNT = 3;
const DEFAULT_EXERCISE_SETTINGS: Sums = { ...EXERCISES_OFF, on: true };
const WEEK_MS = 7 * 24 * 3600_000;

export function AssignHomeworkDialog({ onClose }: DialogProps) {
  const t = useTranslate();
  const teacher = useTeacher();
  const { games } = serverInfo.value;
  const [info, setInfo] = useState(teacher.info);
  const [requestedPlayerCount, setRequestedPlayerCount] = useState(DEFAULT_PLAYER_COUNT);
  const [selectedOptions, setSelectedOptions] = useState<Options>({});
  const [level, setLevel] = useState(teacher.board.settings.bots);
  const [pack, setPack] = useState<SelectedPack>();
  const [exerciseSettings, setExerciseSettings] = useState(DEFAULT_EXERCISE_SETTINGS);
  const players = info.players.includes(requestedPlayerCount)
    ? requestedPlayerCount
    : Math.min(...info.players);
  const bots = info.bot_levels.includes(level) ? level : (info.bot_levels[0] ?? level);
  const options = {
    ...normalizeOptions(info, selectedOptions, players),
    ...getPackOption(info, selectedOptions),
  };
  const onChange = (changes: Options) => setSelectedOptions({ ...selectedOptions, ...changes });
  const buildRequest = async () => ({
    ...{ game: info.name, players, options, bots, pack_text: await pack?.text },
    sums: info.has_sums ? exerciseSettings : null,
  });
  return (
    <Dialog title={t("homework-set")} onClose={onClose}>
      <AssignForm onClose={onClose} submitLabel={t("homework-set")} buildRequest={buildRequest}>
        <Select
          label={t("class-game")}
          value={info.name}
          values={games.map(({ name }) => name)}
          text={(name) => t(`${name}-name`)}
          onChange={(name) => {
            setInfo(findGameInfo(name) ?? info);
            setSelectedOptions({});
            setPack(undefined);
          }}
        />
        {info.has_sums && (
          <ExerciseFields exerciseSettings={exerciseSettings} onChange={setExerciseSettings} />
        )}
        <Choice
          label={t("homework-players")}
          value={players}
          values={info.players}
          onChange={(count) => {
            setRequestedPlayerCount(count);
            onChange(rescaleOptions(info, options, count));
          }}
        />
        <Select
          label={t("bot-level")}
          value={bots}
          values={info.bot_levels}
          text={(botLevel) => t(`bot-${botLevel}`)}
          onChange={setLevel}
        />
        <GameOptions {...{ info, players, options, onChange }} />
        <BuiltInPackChoice {...{ info, options, onChange }} />
        {info.has_pack && <PackPicker game={info.name} pack={pack} onPack={setPack} />}
      </AssignForm>
    </Dialog>
  );
}

export function AssignMakeUpDialog({ onClose }: DialogProps) {
  const t = useTranslate();
  const { board } = useTeacher();
  const { lessons, error } = useLessons();
  const [selected, setSelected] = useState<LessonSummary>();
  const [customSettings, setCustomSettings] = useState<Sums | null>(null);
  const getAbsentPupils = ({ present }: LessonSummary) =>
    board.pupils.filter(({ id, removed }) => !removed && !present.includes(id));
  const missedLessons = lessons?.filter(
    (past) => past.games.length && getAbsentPupils(past).length,
  );
  const lesson = missedLessons?.find(({ id }) => id === selected?.id) ?? missedLessons?.at(-1);
  const hasExercises = findGameInfo(lesson?.game)?.has_sums;
  // Only lessons on devices have exercises. Other make-ups need their own, to be marked.
  const hadExercises = lesson !== undefined && LESSON_MODES[lesson.way].usesDevices;
  const exerciseSettings = hasExercises
    ? (customSettings ?? (hadExercises ? null : DEFAULT_EXERCISE_SETTINGS))
    : null;
  return (
    <Dialog title={t("homework-set-make-up")} onClose={onClose}>
      <ErrorText error={error} />
      {missedLessons?.length === 0 && <p>{t("homework-nobody-missed")}</p>}
      {missedLessons && lesson && (
        <AssignForm
          onClose={onClose}
          submitLabel={t("homework-set-make-up")}
          buildRequest={async () => ({ lesson: lesson.id, sums: exerciseSettings })}
        >
          <Select
            label={t("homework-lesson")}
            value={lesson}
            values={missedLessons}
            text={({ number, date }) => `${t("term-lesson", { number })} · ${formatDate(date, t)}`}
            onChange={setSelected}
          />
          <p>
            {t("homework-make-up-for", {
              names: t.list(getAbsentPupils(lesson).map((pupil) => pupil.name)),
            })}
          </p>
          {hasExercises && hadExercises && (
            <Switch
              label={t("homework-same-sums")}
              value={!customSettings}
              onChange={(isSame) => setCustomSettings(isSame ? null : DEFAULT_EXERCISE_SETTINGS)}
            />
          )}
          {exerciseSettings && (
            <ExerciseFields exerciseSettings={exerciseSettings} onChange={setCustomSettings} />
          )}
        </AssignForm>
      )}
    </Dialog>
  );
}

function ExerciseFields({ exerciseSettings, onChange }: ComponentProps<typeof ExerciseOptions>) {
  const t = useTranslate();
  return (
    <>
      <ExerciseOptions {...{ exerciseSettings, onChange }} />
      <Choice<Sums["exit_questions"]>
        label={t("sums-exit")}
        value={exerciseSettings.exit_questions}
        values={[0, ...EXIT_QUESTION_COUNTS]}
        onChange={(exit_questions) => onChange({ ...exerciseSettings, exit_questions })}
      />
      {!exerciseSettings.on && exerciseSettings.exit_questions > 0 && (
        <LevelAndTaxFields hideTax {...{ exerciseSettings, onChange }} />
      )}
    </>
  );
}

interface AssignFormProps extends DialogProps {
  submitLabel: string;
  buildRequest(): Promise<Omit<NewHomework, "due">>;
  children: ComponentChildren;
}

function AssignForm({ submitLabel, buildRequest, children, onClose }: AssignFormProps) {
  const t = useTranslate();
  const { code, token } = useTeacher();
  const nextWeek = new Date(Date.parse(getLocalDate()) + WEEK_MS).toISOString().slice(0, 10);
  const [due, setDue] = useState(nextWeek);
  const [title, setTitle] = useState("");
  const { run, busy, error } = useAction();
  const assignHomework = async () => {
    const body = { ...(await buildRequest()), due, title };
    await request("POST /api/classes/{code}/homework", { code, token, body });
    onClose();
  };
  return (
    <Form class="stack homework-form" onSubmit={() => due && run(assignHomework)}>
      <DateField label={t("homework-date")} value={due} onChange={setDue} />
      {children}
      <TextField label={t("term-title")} value={title} onChange={setTitle} />
      <div class="stack term-submit">
        <ErrorText error={error} />
        <Button submit variant="go big" inactive={busy || !due}>
          {submitLabel}
        </Button>
      </div>
    </Form>
  );
}
