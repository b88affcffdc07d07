// The form fields for a game's options and for the aids to play, which lessons also use.
import type { Options } from "../../api/server-info";
import type { GameInfo } from "../../api/wire.generated";
import { includesSeat } from "../../games/shared/handicaps";
import { Choice, ChoiceGroup, ChoiceOption, Select, Switch } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import {
  getOptionChanges,
  isFullLength,
  isOptionInactive,
  type OptionValue,
  supportsPlayerCount,
} from "./options";

const TIMER_SECONDS = [0, 20, 30, 60, 120];

interface Props {
  info: GameInfo;
  players: number;
  options: Options;
  /** The name in each seat. Per-seat options are hidden if it is undefined. */
  names?: readonly string[];
  disabled?: boolean;
  onChange: (changes: Options) => void;
}

export function GameOptions({ info, players, options, names, disabled, onChange }: Props) {
  const t = useTranslate();
  return info.options.map((option) => {
    if (isOptionInactive(option, options) || (option.per_seat && !names)) return null;
    const id = `${info.name}-option-${option.name}`;
    const value = options[option.name] ?? option.default;
    const isSupported = supportsPlayerCount(option, players);
    const counts = t.list(option.players.map(String));
    const field = {
      label: isSupported ? t(id) : t("option-needs", { option: t(id), counts }),
      disabled: disabled || !isSupported,
      onChange: (choice: OptionValue) => onChange(getOptionChanges(info, option, choice, players)),
    };

    if (option.per_seat) {
      const toggleSeat = (seat: number) => field.onChange(Number(value) ^ (1 << seat));
      return (
        <ChoiceGroup key={id} label={field.label} disabled={field.disabled}>
          <div class="choice-options">
            {names?.map((name, seat) => (
              <ChoiceOption
                key={seat}
                checked={includesSeat(value, seat)}
                onChange={() => toggleSeat(seat)}
              >
                <bdi class="player-name">{name}</bdi>
              </ChoiceOption>
            ))}
          </div>
        </ChoiceGroup>
      );
    }
    if (typeof value === "boolean") return <Switch key={id} {...field} value={value} />;
    if (typeof value === "string") {
      // Use radio buttons, because a select truncates long labels on a narrow screen.
      const text = (choice: OptionValue) => t(`${id}-${choice}`);
      return <Choice key={id} {...field} value={value} values={option.values} text={text} />;
    }
    const isFull = (choice: OptionValue) => isFullLength(option, choice, players);
    const values = option.values.filter((choice) => choice === 0 || !isFull(choice));
    const text = (choice: OptionValue) => (isFull(choice) ? t(`${id}-all`) : String(choice));
    return (
      <Select key={id} {...field} value={isFull(value) ? 0 : value} values={values} text={text} />
    );
  });
}

interface PlayAidsProps {
  info: GameInfo;
  timer: number;
  previews: boolean;
  disabled?: boolean;
  onChange: (changes: { timer?: number; previews?: boolean }) => void;
}

export function PlayAids({ info, timer, previews, disabled, onChange }: PlayAidsProps) {
  const t = useTranslate();
  return (
    <>
      {!info.real_time && (
        <Select
          label={t("timer")}
          value={timer}
          values={[...new Set([...TIMER_SECONDS, timer])]}
          text={(seconds) => (seconds ? t("seconds", { seconds }) : t("timer-off"))}
          disabled={disabled}
          onChange={(seconds) => onChange({ timer: seconds })}
        />
      )}
      {info.has_previews && (
        <Switch
          label={t("previews")}
          value={previews}
          disabled={disabled}
          onChange={(on) => onChange({ previews: on })}
        />
      )}
    </>
  );
}
