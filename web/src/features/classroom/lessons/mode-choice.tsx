// The selector for a lesson's mode.
import type { GameInfo } from "../../../api/wire.generated";
import { Choice } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";
import { getSupportedModes, type LessonMode } from "./modes";

interface Props {
  info: GameInfo;
  value: LessonMode;
  onChange(mode: LessonMode): void;
}

export function ModeChoice({ info, ...props }: Props) {
  const t = useTranslate();
  const formatMode = (mode: LessonMode) => t(`lesson-way-${mode}`);
  const modes = getSupportedModes(info);
  return <Choice {...props} label={t("lesson-way")} values={modes} text={formatMode} />;
}
