// A child's best scores or times in one game.
import type { GameInfo } from "../../api/wire.generated";
import type { GameModule } from "../../games/contract";
import type { GameStats } from "../../storage/children";
import { type Translate, useTranslate } from "../../ui/i18n";

export const formatBest = (best: number, info: GameInfo, module: GameModule, t: Translate) =>
  info.real_time
    ? `${Math.floor(best / 60)}:${String(best % 60).padStart(2, "0")}`
    : module.formatScore(best, t);

/** Describe a setup key: the player count, the pack and any non-default options. */
function formatSetup(setup: string, { name: game, packs }: GameInfo, t: Translate): string {
  const [players, pack, options] = JSON.parse(setup) as [number, string, object];
  const translateOr = (id: string, fallback: unknown) => (t.has(id) ? t(id) : String(fallback));
  const optionLabels = Object.entries(options).map(([name, value]) => {
    const option = `${game}-option-${name}`;
    const valueLabel = value === false ? t("best-off") : translateOr(`${option}-${value}`, value);
    return value === true
      ? translateOr(option, name)
      : `${translateOr(option, name)}: ${valueLabel}`;
  });
  const packLabels = packs.length > 1 ? [translateOr(`${game}-pack-${pack}`, pack)] : [];
  return [t("best-players", { players }), ...packLabels, ...optionLabels].join(" · ");
}

export function PersonalBests(props: { info: GameInfo; module: GameModule; stats: GameStats }) {
  const { info, module, stats } = props;
  const kind = info.real_time ? "times" : "scores";
  const t = useTranslate();
  const bests = Object.entries(stats.bests).sort(
    ([a], [b]) => a.length - b.length || (a < b ? -1 : 1),
  );
  return (
    <section class="panel stack">
      <h2>{t(`best-${kind}`)}</h2>
      {!bests.length && <p class="soft">{t(`best-${kind}-none`)}</p>}
      {bests.map(([setup, best]) => (
        <p key={setup} class="best">
          <span class="soft">{formatSetup(setup, info, t)}</span>
          <b>{formatBest(best, info, module, t)}</b>
        </p>
      ))}
      {stats.played > 0 && <p>{t("best-count", { played: stats.played, won: stats.won })}</p>}
    </section>
  );
}
