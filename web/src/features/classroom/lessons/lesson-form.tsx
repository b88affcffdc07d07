// The form that configures a lesson, for a new or an existing class.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../../../api/hooks";
import type { NewLesson } from "../../../api/requests.generated";
import { type Options, serverInfo } from "../../../api/server-info";
import type { GameInfo, Sums } from "../../../api/wire.generated";
import { GAMES } from "../../../games";
import { getLocalDate } from "../../../platform/download";
import { edition } from "../../../platform/edition";
import { Button } from "../../../ui/button";
import { Choice, ChoiceGroup, TextField } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";
import { MoneyChoice } from "../../../ui/money-choice";
import { ErrorText } from "../../../ui/page";
import { Link } from "../../../ui/router";
import { EXERCISES_OFF, ExerciseOptions } from "../../exercises/options";
import { BuiltInPackChoice, getPackOption } from "../../setup/built-in-pack";
import { PackPicker, type SelectedPack } from "../../setup/pack-picker";
import { GameOptions } from "../../table/option-fields";
import { normalizeOptions, rescaleOptions } from "../../table/options";
import { DateField } from "../dates";
import { ModeChoice } from "./mode-choice";
import {
  getDefaultMode,
  getSupportedModes,
  LESSON_MODES,
  type LessonMode,
  supportsExercises,
} from "./modes";
import type { Preset } from "./presets";

const DEFAULT_TABLE_SIZE = 4;

interface Props {
  preset?: Preset;
  submitLabel: string;
  disabled?: boolean;
  /** Renders a panel beside the lesson's settings. */
  children?(mode: LessonMode): ComponentChildren;
  onSubmit(lesson: NewLesson): Promise<unknown>;
}

export function LessonForm({ preset = {}, submitLabel, disabled, children, onSubmit }: Props) {
  const t = useTranslate();
  const { games } = serverInfo.value;
  const [info, setInfo] = useState(games.find(({ name }) => name === preset.game) ?? games[0]);
  const [requestedSize, setRequestedSize] = useState(preset.table_size ?? DEFAULT_TABLE_SIZE);
  const [selectedOptions, setSelectedOptions] = useState({ ...preset.options } as Options);
  const [packs, setPacks] = useState<Record<string, SelectedPack | undefined>>({});
  const [requestedMode, setRequestedMode] = useState(preset.way ?? getDefaultMode());
  const [title, setTitle] = useState(String(preset.title ?? ""));
  const [date, setDate] = useState(getLocalDate);
  const [exerciseSettings, setExerciseSettings] = useState<Sums>({
    ...EXERCISES_OFF,
    ...(preset.settings?.sums as Sums),
  });
  const { run, busy, error } = useAction();
  if (!info) return null;
  const size = info.players.includes(requestedSize) ? requestedSize : Math.max(...info.players);
  const mode = getSupportedModes(info).includes(requestedMode) ? requestedMode : "devices";
  const modeOptions = { ...(LESSON_MODES[mode].usesTeams && info.projector), ...selectedOptions };
  const options = {
    ...normalizeOptions(info, modeOptions, size),
    ...getPackOption(info, selectedOptions),
  };
  const changeOptions = (changes: Options) =>
    setSelectedOptions({ ...selectedOptions, ...changes });
  // Each mode has its own defaults for the options in `info.projector`, so reset those.
  const changeMode = (newMode: LessonMode) => {
    const entries = Object.entries(selectedOptions);
    setSelectedOptions(
      Object.fromEntries(entries.filter(([name]) => !(name in { ...info.projector }))),
    );
    setRequestedMode(newMode);
  };
  const pack = packs[info.name];
  // Preset fields that this form does not show apply only to the preset's game.
  const presetFields = (preset.game ?? info.name) === info.name ? preset : {};
  const submitLesson = async () =>
    onSubmit({
      ...presetFields,
      ...{ game: info.name, table_size: size, way: mode, title, date: date || getLocalDate() },
      options,
      settings: { ...presetFields.settings, sums: info.has_sums ? exerciseSettings : undefined },
      pack_text: await pack?.text,
    });
  return (
    <>
      <GameChoice value={info} onChange={setInfo} />
      <div class="class-columns">
        <section class="panel stack lobby-settings">
          <h2>{t("term-lesson-settings")}</h2>
          <ModeChoice info={info} value={mode} onChange={changeMode} />
          {edition.ShareFallback && LESSON_MODES[mode].usesDevices && (
            <p>
              {t("term-needs-server")} <Link to="help">{t("help-link")}</Link>
            </p>
          )}
          <Choice
            label={t(LESSON_MODES[mode].sizeLabelId)}
            value={size}
            values={info.players}
            onChange={(players) => {
              setRequestedSize(players);
              changeOptions(rescaleOptions(info, options, players));
            }}
          />
          <GameOptions {...{ info, options }} players={size} onChange={changeOptions} />
          <BuiltInPackChoice {...{ info, options }} onChange={changeOptions} />
          {supportsExercises(info, mode) && (
            <ExerciseOptions exerciseSettings={exerciseSettings} onChange={setExerciseSettings} />
          )}
          <DateField label={t("term-date")} value={date} onChange={setDate} />
          <TextField label={t("term-title")} value={title} onChange={setTitle} />
          {info.has_pack && <MoneyChoice />}
          {info.has_pack && (
            <PackPicker
              game={info.name}
              pack={pack}
              onPack={(selection) => setPacks({ ...packs, [info.name]: selection })}
            />
          )}
        </section>
        {children?.(mode)}
      </div>
      <ErrorText error={error} />
      <div class="lobby-start">
        <Button
          variant="go big"
          icon="screen"
          inactive={busy || disabled}
          onClick={() => run(submitLesson)}
        >
          {submitLabel}
        </Button>
      </div>
    </>
  );
}

function GameChoice({ value, onChange }: { value: GameInfo; onChange(game: GameInfo): void }) {
  const t = useTranslate();
  return (
    <ChoiceGroup hideLabel label={t("class-game")}>
      <div class="shelf">
        {serverInfo.value.games.map((game) => {
          const Cover = GAMES[game.name]?.Cover;
          const checked = game.name === value.name;
          return (
            <label key={game.name} class={checked ? "box class-game chosen" : "box class-game"}>
              <input type="radio" name="game" checked={checked} onChange={() => onChange(game)} />
              <span class="box-lid">{Cover && <Cover />}</span>
              <b>{t(`${game.name}-name`)}</b>
            </label>
          );
        })}
      </div>
    </ChoiceGroup>
  );
}
