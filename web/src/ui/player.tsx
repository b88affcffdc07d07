// A player's colour, avatar and name tag.
import "./player.css";
import { useSecondsUntil } from "../api/server-clock";
import type { SeatInfo } from "../api/wire.generated";
import { Face, type Mood } from "./face";
import { useTranslate } from "./i18n";
import { Icon } from "./icon";

/** White text is readable on each of them. */
const SEAT_COLOURS = [
  "#c2410c",
  "#1d63c9",
  "#1f7a3d",
  "#8b3fc6",
  "#be2465",
  "#0b7480",
  "#856404",
  "#4b5574",
];

export const getSeatColour = (seat: number) => SEAT_COLOURS[seat % SEAT_COLOURS.length] ?? "";

/** Use the first grapheme: a flag, an emoji or an Indic syllable spans several code points. */
function getInitial(name: string): string | undefined {
  // Team 1 and Team 2 differ only in their numbers.
  if (/ \d$/.test(name)) return name.slice(-1);
  // Firefox supports `Intl.Segmenter` only from version 125.
  const graphemes = Intl.Segmenter && new Intl.Segmenter().segment(name);
  return (graphemes?.containing(0)?.segment ?? [...name][0])?.toUpperCase();
}

interface Props {
  seat: number;
  info: SeatInfo | undefined;
  /** Applies to bots only. */
  mood?: Mood;
}

/** A coloured disc, 1.75em in diameter. */
export function Avatar({ seat, info, mood }: Props) {
  const absent = info && !info.bot && !info.attention && !info.online;
  return (
    <span class="avatar" style={{ background: getSeatColour(seat) }} aria-hidden="true">
      {info?.bot ? (
        <Face level={info.bot} mood={mood} />
      ) : info?.stand_in ? (
        <Icon name="bot" />
      ) : absent ? (
        <Icon name="offline" />
      ) : (
        getInitial(info?.name ?? "?")
      )}
    </span>
  );
}

/** Truncates a full name in the middle, since two names may differ only at the end. */
function Name({ name }: { name: string }) {
  const [, start, end] = /^(\S+ .+)( \S+)$/.exec(name) ?? [];
  if (!start) return <bdi class="player-name">{name}</bdi>;
  return (
    <bdi class="player-name full">
      <span>{start}</span>
      <span>{end}</span>
    </bdi>
  );
}

/** The avatar and name, with the player's status: away, replaced by a stand-in, or time left. */
export function PlayerTag({ seat, info, mood, you }: Props & { you?: boolean }) {
  const t = useTranslate();
  const seconds = useSecondsUntil(info?.deadline ?? null);
  const statusId = info?.stand_in ? "player-stood-in" : `player-${info?.attention ?? "offline"}`;
  const note = info && !info.bot && (info.stand_in || !info.online) ? t(statusId) : null;
  return (
    <span class="player" title={note ?? info?.name}>
      <Avatar seat={seat} info={info} mood={mood} />
      <Name name={info?.name ?? ""} />
      {you && <span class="badge bright">{t("player-you")}</span>}
      {note && <span class="unseen">{note}</span>}
      {seconds !== null && !info?.bot && <span class="badge">{t("seconds", { seconds })}</span>}
    </span>
  );
}
