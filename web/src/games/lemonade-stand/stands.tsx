// The public summary of every stand.

import "./stands.css";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { getSeatColour, PlayerTag } from "../../ui/player";
import { formatCents, formatDollars } from "./amounts";
import { Picture } from "./pictures";
import type { StandScene } from "./scene";
import type { StandFront } from "./types.generated";

/** More than four stands take two rows on a phone. */
export const getGridStyle = (count: number) => ({
  "--stands": count,
  "--abreast": count > 4 ? Math.ceil(count / 2) : count,
});

interface Props {
  scene: StandScene;
  /** Also shows the total value of the cash and dollar cards. */
  expanded?: boolean;
  cashOnly?: boolean;
}

/** Cash and dollar cards are listed separately, because only cash can be spent. */
export function Stands({ scene, expanded, cashOnly }: Props) {
  const t = useTranslate();
  const { view, seats, result } = scene;
  return (
    <ul
      class={`plain-list ls-stands ${expanded ? "ls-roomy" : ""}`}
      style={getGridStyle(view.stands.length)}
      aria-label={t("players")}
    >
      {view.stands.map((stand, seat) => (
        <li
          key={seat}
          class={`ls-stand ${seat === scene.seat ? "ls-mine" : ""}`}
          style={{ "--awning": getSeatColour(seat) }}
        >
          <PlayerTag
            seat={seat}
            info={seats[seat]}
            mood={result || stand.sealed ? "calm" : "thinking"}
          />
          <Holdings {...{ stand, expanded, cashOnly }} />
          {expanded && (
            <span class="ls-worth">
              {t("stand-in-all", { amount: formatDollars(stand.score, t) })}
            </span>
          )}
          {!result && (
            <span class={stand.sealed ? "ls-status ls-ready" : "ls-status"}>
              <Icon name={stand.sealed ? "check" : "more"} />
              <span class={expanded ? undefined : "unseen"}>
                {t(stand.sealed ? "stand-ready" : "stand-planning")}
              </span>
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

type HoldingsProps = Omit<Props, "scene"> & { stand: StandFront };

export function Holdings({ stand, expanded, cashOnly }: HoldingsProps) {
  const t = useTranslate();
  return (
    <span class="ls-holdings">
      <b>
        {expanded && <Picture name="coins" />}
        <span class="unseen">{t("stand-coins")} </span>
        {formatCents(stand.cash, t)}
      </b>
      {!cashOnly && (
        <span>
          <Picture name="bill" />
          <span class="unseen">{t("stand-dollar-cards")} </span>
          {stand.cards + stand.played.length + stand.plain_dollars}
        </span>
      )}
    </span>
  );
}
