// A finished game's headline and ranked scores.
import type { Over } from "../../api/wire.generated";
import { type GameModule, type Scene, wasStopped } from "../../games/contract";
import { parseRecord } from "../../storage/record";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { PlayerTag } from "../../ui/player";

interface Props {
  module: GameModule;
  scene: Scene;
  result: Over;
  record?: string;
}

export function Standings({ module, scene, result, record }: Props) {
  const t = useTranslate();
  const { scores, winners } = result;
  const [, ...lines] = record ? parseRecord(record) : [];
  const isWinner = (seat: number | null) => seat !== null && winners.includes(seat);
  const getHeadline = () => {
    if (scene.seats.length === 1) return t("result-solo");
    if (isWinner(scene.seat) && winners.length === 1) return t("result-you-win");
    const names = winners.map((seat) => scene.seats[seat]?.name ?? "");
    return t("result-winners", { names: t.list(names), count: names.length });
  };
  // Explain what the scores alone do not, such as a tie-break or a stopped game.
  const winningSides = new Set(
    winners.map((seat) => module.getTeam?.(seat, scene.options) ?? seat),
  );
  const notes = [
    wasStopped(scene) && t("result-stopped"),
    module.describeEnding?.(result, scene, t),
    winningSides.size > 1 && t("result-tie"),
  ].filter(Boolean);
  const ranking = [...scores.entries()].sort(
    ([a, scoreA], [b, scoreB]) => Number(isWinner(b)) - Number(isWinner(a)) || scoreB - scoreA,
  );
  const rows = ranking.map(([seat, score]) => {
    const rank = 1 + scores.filter((other, index) => isWinner(index) || other > score).length;
    const hintCount = lines.filter((line) => line.hint && line.seat === seat).length;
    const mood = isWinner(seat) ? "happy" : "calm";
    return (
      <li key={seat} class={isWinner(seat) ? "won" : undefined}>
        <span class="standings-place">{isWinner(seat) ? <Icon name="crown" /> : rank}</span>
        <PlayerTag seat={seat} info={scene.seats[seat]} you={seat === scene.seat} mood={mood} />
        {hintCount > 0 && <span class="badge">{t("hints-used", { count: hintCount })}</span>}
        <b>{module.formatScore(score, t)}</b>
      </li>
    );
  });
  return (
    <>
      <h2 class="result-headline" aria-live="polite">
        {getHeadline()}
      </h2>
      {notes.length > 0 && <p class="soft result-ending">{notes.join(" ")}</p>}
      <ol class="plain-list standings">{rows}</ol>
    </>
  );
}
