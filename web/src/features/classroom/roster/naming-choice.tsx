// The selector for how pupils get their names.
import type { ClassSettings } from "../../../api/wire.generated";
import { Select } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";

export type NamingPolicy = ClassSettings["naming"];

const NAMING_POLICIES: NamingPolicy[] = ["typed", "approved", "made-up", "listed"];

interface Props {
  value: NamingPolicy;
  /** Hides the "listed" policy, which requires a roster. */
  hasNoRoster?: boolean;
  onChange(naming: NamingPolicy): void;
}

export function NamingChoice({ value, hasNoRoster, onChange }: Props) {
  const t = useTranslate();
  return (
    <div class="class-naming">
      <Select
        label={t("class-naming")}
        value={value}
        values={NAMING_POLICIES.filter((naming) => !(hasNoRoster && naming === "listed"))}
        text={(naming) => t(`class-naming-${naming}`)}
        onChange={onChange}
      />
      <p class="soft" aria-live="polite">
        {t(`class-naming-${value}-text`)}
      </p>
    </div>
  );
}
