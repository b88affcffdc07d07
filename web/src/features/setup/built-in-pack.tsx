// Selects one of a game's built-in packs. The default is the newest.
import type { Options } from "../../api/server-info";
import type { GameInfo } from "../../api/wire.generated";
import { Choice } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";

/** Returns the `pack` option if the game has several packs. A custom pack overrides it. */
export function getPackOption({ packs }: GameInfo, options: Options): Options {
  const pack = packs.find((name) => name === options.pack) ?? packs.at(-1);
  return pack && packs.length > 1 ? { pack } : {};
}

interface Props {
  info: GameInfo;
  options: Options;
  onChange: (changes: Options) => void;
}

export function BuiltInPackChoice({ info, options, onChange }: Props) {
  const t = useTranslate();
  if (info.packs.length < 2) return null;
  return (
    <Choice
      label={t(`${info.name}-packs`)}
      value={String(options.pack)}
      values={[...info.packs].reverse()}
      text={(name) => t(`${info.name}-pack-${name}`)}
      onChange={(pack) => onChange({ pack })}
    />
  );
}
