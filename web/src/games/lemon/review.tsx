// The review of a race for one seat.

import { parseRecordHeader } from "../../storage/record";
import { Button } from "../../ui/button";
import { Chart, NumberTable } from "../../ui/chart";
import { useTranslate } from "../../ui/i18n";
import type { ReviewContentProps } from "../contract";
import { Verdict } from "../shared/review/grade";
import { Snapshot } from "../shared/review/position";
import { buildSeatLegend, buildSeatLines } from "../shared/review/seat-lines";
import { GrownUpsSection, Takeaway } from "../shared/review/takeaway";
import { PointerPicture } from "./coaching";
import { useHelpedProfile } from "./preferences";
import type { Chance, PileWork, RacePointer, RaceReview, RaceView, Run } from "./types.generated";

const PILE_COLUMNS = ["pile", "swaps", "pauses", "longest", "finished"];

type Props = ReviewContentProps<RaceReview>;

export function ReviewContent(props: Props) {
  const t = useTranslate();
  const { review, context, openMoment } = props;
  useHelpedProfile(Boolean(parseRecordHeader(context.record).options?.helped));
  const run = review.seats[context.seat];
  if (!run) return null;
  const renderPicture = (pointer: RacePointer, good: boolean) =>
    (pointer.card || pointer.line !== null) && <PointerPicture {...{ pointer, good }} />;
  const openRetry = (pointer: RacePointer) => {
    const { line, pile } = pointer;
    const goal = {
      text: pile ? t("coach-goal-pile", { pile }) : t("coach-uno"),
      picture: renderPicture(pointer, true),
      isMet: (view: unknown) => isGoalMet(view as RaceView, context.seat, pile),
    };
    openMoment({ line: line ?? 0, title: goal.text, retry: true, goal });
  };
  return (
    <>
      <Takeaway
        headline={t.phrase(run.headline)}
        standIns={run.stand_ins}
        praise={run.praise}
        tip={run.tip}
        getIllustration={(pointer) => ({ picture: renderPicture(pointer, pointer === run.praise) })}
        onRetry={openRetry}
      />
      <GrownUpsSection>
        <RaceDetails {...props} run={run} />
      </GrownUpsSection>
    </>
  );
}

/** Whether `pile` is finished or, if `pile` is null, whether `seat` can no longer be caught. */
function isGoalMet({ racers, sides }: RaceView, seat: number, pile: number | null): boolean {
  const racer = racers[seat];
  return pile ? !!sides[racer?.side ?? -1]?.[pile - 1] : !racer?.exposed;
}

function RaceDetails({ review, context, openMoment, run }: Props & { run: Run }) {
  const t = useTranslate();
  const { names, seats, length } = review;
  const unit = review.timed ? "seconds" : "moves";
  const formatTime = (time?: number | null) =>
    typeof time === "number" ? t(`review-at-${unit}`, { time: Math.round(time) }) : "–";
  const showLine = (line: number, time: number) => openMoment({ line, title: formatTime(time) });
  const showOpening = ({ line, start }: Chance) => showLine(line, start);
  const describeOpening = ({ remark, start, end }: Chance) =>
    `${t.phrase(remark)} ${t(`review-lasted-${unit}`, { time: Math.max(Math.round(end - start), 1) })}`;
  const renderVerdict = ({ outcome, frozen, helped }: Chance) => {
    if (helped) return <span class="badge">{t.phrase(helped)}</span>;
    const text = t(`review-opening-${frozen ? "frozen" : outcome}`);
    return <Verdict good={outcome === "taken"} text={text} />;
  };
  const getFinisher = ({ finished_by }: PileWork) => finished_by && t.phrase(finished_by);
  const getPilesFinishedBy = (finisher: string) =>
    run.piles.filter((work) => getFinisher(work) === finisher).map(({ pile }) => `#${pile}`);
  const finishers = [...new Set(run.piles.flatMap((work) => getFinisher(work) ?? []))];
  const points = seats.map(({ finishes }) =>
    [0, ...finishes, length].map(
      (time, finishedCount) => [time, Math.min(finishedCount, finishes.length)] as const,
    ),
  );
  const unitLabel = t(`review-${unit}`);
  const counts = run.piles.map(({ pile }) => pile);
  return (
    <>
      {run.catches.map(({ line, at: time, own, remark }) => (
        <div key={line} class="panel review-choice row">
          <p>
            <b>{formatTime(time)}:</b> {t.phrase(remark)}
          </p>
          {own && <Verdict good={false} text={t("review-caught")} />}
          <Button icon="eye" label={t("review-see")} onClick={() => showLine(line, time)} />
        </div>
      ))}
      <div class="review-pair">
        <Chart
          title={t("review-race")}
          legend={buildSeatLegend(names)}
          columns={[t("review-piles-up"), ...names]}
          rows={counts.map((count) => [
            count,
            ...seats.map(({ finishes }) => formatTime(finishes[count - 1])),
          ])}
          getPlotOptions={() => ({
            height: 240,
            marginLeft: 24,
            marginTop: 28,
            marginBottom: 38,
            x: { label: unitLabel, labelArrow: "none", ticks: 5, domain: [0, length || 1] },
            y: {
              label: t("review-piles-up"),
              labelArrow: "none",
              domain: [0, counts.length],
              ticks: [0, ...counts],
              tickFormat: "d",
              tickSize: 0,
              grid: true,
            },
            marks: buildSeatLines(points, context.seat, "step-after"),
          })}
        />
        <section class="panel stack">
          <h2>{t("review-piles")}</h2>
          <NumberTable
            title={t("review-piles")}
            columns={PILE_COLUMNS.map((column) => t(`review-${column}`))}
            rows={run.piles.map((work) => [
              ...[work.pile, work.swaps, work.pauses],
              review.timed ? formatTime(work.longest_pause) : work.longest_pause,
              formatTime(work.finished),
            ])}
          />
          {finishers.map((finisher) => (
            <p key={finisher}>
              {finisher}: {t.list(getPilesFinishedBy(finisher))}
            </p>
          ))}
          <p class="soft review-small">{t(`review-pause-${unit}`)}</p>
        </section>
      </div>
      <h2>{t("review-openings")}</h2>
      {run.openings.length === 0 && <p class="panel">{t("review-openings-none")}</p>}
      <div class="review-cards">
        {run.highlights
          .flatMap((index) => run.openings[index] ?? [])
          .map((opening) => (
            <article key={`${opening.line} ${opening.pile}`} class="panel stack review-card">
              <h3>{formatTime(opening.start)}</h3>
              <Snapshot context={context} line={opening.line} onOpen={() => showOpening(opening)} />
              <div class="stack review-grade">
                <p>{renderVerdict(opening)}</p>
                <p class="review-remark">{describeOpening(opening)}</p>
              </div>
            </article>
          ))}
      </div>
      {run.openings.length > run.highlights.length && (
        <details class="panel review-more">
          <summary>{t("review-openings-all")}</summary>
          {run.openings.map((opening, index) => (
            <div key={index} class="review-choice row">
              <p>
                <b>{formatTime(opening.start)}:</b> {describeOpening(opening)}
              </p>
              {renderVerdict(opening)}
              <Button icon="eye" label={t("review-see")} onClick={() => showOpening(opening)} />
            </div>
          ))}
        </details>
      )}
    </>
  );
}
