// The exercise settings, for a table's host or a teacher.
import "./options.css";
import type { Sums, Tax } from "../../api/wire.generated";
import { Choice, Select, Switch } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { formatTax } from "./format";

const buildTaxes = (on: Tax["on"], rates: number[]) => rates.map((rate) => ({ on, rate }));
const TAX_PERCENTAGES = [10, 5, 15, 20, 25, 50];
/** The first tax of each level is its default. */
const TAXES_BY_LEVEL: Record<Sums["level"], (Tax | null)[]> = {
  adding: [null],
  multiplying: [null, ...buildTaxes("items", [2, 3, 4, 5])],
  percentages: [...buildTaxes("sales", TAX_PERCENTAGES), ...buildTaxes("profit", TAX_PERCENTAGES)],
};
export const EXERCISES_OFF: Sums = {
  on: false,
  level: "multiplying",
  tax: null,
  exit_questions: 0,
};
export const EXIT_QUESTION_COUNTS = [3, 4, 5] as const;
const LEVELS = Object.keys(TAXES_BY_LEVEL) as Sums["level"][];

interface Props {
  exerciseSettings: Sums;
  disabled?: boolean;
  onChange: (exerciseSettings: Sums) => void;
}

export function ExerciseOptions({ exerciseSettings, disabled, onChange }: Props) {
  const t = useTranslate();
  return (
    <>
      <Switch
        label={t("sums-on")}
        value={exerciseSettings.on}
        disabled={disabled}
        onChange={(on) => onChange({ ...exerciseSettings, on })}
      />
      {exerciseSettings.on && <LevelAndTaxFields {...{ exerciseSettings, disabled, onChange }} />}
    </>
  );
}

export function ExitQuestionCountChoice({ exerciseSettings, onChange }: Props) {
  return (
    <Choice
      label={useTranslate()("sums-exit-count")}
      value={exerciseSettings.exit_questions}
      values={EXIT_QUESTION_COUNTS}
      onChange={(exit_questions) => onChange({ ...exerciseSettings, exit_questions })}
    />
  );
}

export function LevelAndTaxFields(props: Props & { hideTax?: boolean }) {
  const t = useTranslate();
  const { exerciseSettings, disabled, hideTax, onChange } = props;
  // A preset URL can name an unknown level, which the backend rejects later.
  const levelTaxes = TAXES_BY_LEVEL[exerciseSettings.level] ?? [];
  const taxesByLabel = new Map(
    [...levelTaxes, exerciseSettings.tax].map((tax) => [formatTax(tax, t), tax]),
  );
  return (
    <div class="sums-choices">
      <Select
        label={t("sums-level")}
        value={exerciseSettings.level}
        values={LEVELS}
        text={(level) => t(`sums-level-${level}`)}
        disabled={disabled}
        onChange={(level) =>
          onChange({ ...exerciseSettings, level, tax: TAXES_BY_LEVEL[level][0] ?? null })
        }
      />
      {!hideTax && taxesByLabel.size > 1 && (
        <Select
          label={t("sums-tax")}
          value={formatTax(exerciseSettings.tax, t)}
          values={[...taxesByLabel.keys()]}
          disabled={disabled}
          onChange={(text) =>
            onChange({ ...exerciseSettings, tax: taxesByLabel.get(text) ?? null })
          }
        />
      )}
    </div>
  );
}
