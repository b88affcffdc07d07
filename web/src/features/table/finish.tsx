// End-of-game decorations: confetti, a race's finish line, and a bot's reaction.
import "./finish.css";
import type { Over } from "../../api/wire.generated";
import type { Scene } from "../../games/contract";
import { Face } from "../../ui/face";
import { useTranslate } from "../../ui/i18n";
import { Avatar, getSeatColour } from "../../ui/player";
import { range } from "../../ui/range";

interface Props {
  scene: Scene;
  result: Over;
}

const CONFETTI_COUNT = 24;
/** Keeps a loser short of the finish line, even if their score equals the winner's. */
const MAX_LOSER_PROGRESS = 0.85;

export function Confetti() {
  const pieces = range(CONFETTI_COUNT).map((piece) => {
    const style = {
      "--piece": piece,
      "--turn": (piece * 7) % 11,
      background: getSeatColour(piece),
    };
    return <i key={piece} style={style} />;
  });
  return (
    <div class="confetti" aria-hidden="true">
      {pieces}
    </div>
  );
}

/** Hidden from screen readers, because the standings give the same information. */
export function FinishLine({ scene: { seats }, result: { scores, winners } }: Props) {
  const maxScore = Math.max(...scores, 1);
  const getMood = (seat: number) => (winners.includes(seat) ? "delighted" : "surprised");
  const getProgress = (seat: number) =>
    winners.includes(seat) ? 1 : (MAX_LOSER_PROGRESS * Math.max(scores[seat] ?? 0, 0)) / maxScore;
  return (
    <div class="finish-line" aria-hidden="true" style={{ "--lanes": seats.length }}>
      {seats.map((info, seat) => (
        <div key={seat} style={{ "--reach": getProgress(seat), "--trail": getSeatColour(seat) }}>
          <Avatar seat={seat} info={info} mood={getMood(seat)} />
        </div>
      ))}
    </div>
  );
}

/** Shows a message to the player from the highest-ranked bot. */
export function BotReaction({ scene: { seat, seats }, result: { scores, winners } }: Props) {
  const t = useTranslate();
  const countWins = (index: number) => Number(winners.includes(index));
  const [speaker] = [...seats.keys()]
    .filter((index) => seats[index]?.bot)
    .sort((a, b) => countWins(b) - countWins(a) || (scores[b] ?? 0) - (scores[a] ?? 0));
  const bot = seats[speaker ?? -1];
  if (seat === null || speaker === undefined || !bot?.bot) return null;
  const mood = countWins(speaker) ? "delighted" : countWins(seat) ? "surprised" : "happy";
  const outcome = countWins(seat) ? (countWins(speaker) ? "shared" : "lost") : "won";
  return (
    <p class="last-word">
      <Face level={bot.bot} mood={mood} />
      <span>
        <b>
          <bdi>{bot.name}</bdi>:
        </b>{" "}
        {t(`face-says-${outcome}`)}
      </span>
    </p>
  );
}
