import "./game-box.css";
import type { GameInfo } from "../api/wire.generated";
import { useTranslate } from "../ui/i18n";
import { GAMES } from ".";

/** A game's cover, name and summary. The parent element must have the class `box`. */
export function GameBox({ info: { name, players } }: { info: GameInfo }) {
  const t = useTranslate();
  const Cover = GAMES[name]?.Cover;
  return (
    <>
      <div class="box-lid">{Cover && <Cover />}</div>
      <div class="box-words">
        <h2>{t(`${name}-name`)}</h2>
        <p class="soft">{t(`${name}-blurb`)}</p>
        <span class="badge">
          {t("player-range", { least: Math.min(...players), most: Math.max(...players) })}
        </span>
      </div>
    </>
  );
}
