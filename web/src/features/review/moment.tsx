// A full-size position from a review, to inspect or to retry and have the new move graded.
import { useState } from "preact/hooks";
import { useAsync } from "../../api/hooks";
import { findGameInfo } from "../../api/server-info";
import type { Reopened } from "../../api/wire.generated";
import type { Moment, ReviewContext } from "../../games/contract";
import { ReadOnlyTable } from "../../games/replay-scene";
import { ChoicePicture, GradeVerdict, isError } from "../../games/shared/review/grade";
import { buildReviewScene, fetchPosition } from "../../games/shared/review/position";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useTranslate } from "../../ui/i18n";
import { ErrorText, Page } from "../../ui/page";
import { playSound } from "../../ui/sound";
import { Practice } from "./practice";
import { RetryTable } from "./retry-table";

interface Props {
  context: ReviewContext;
  moment: Moment;
  onClose: () => void;
}

export function MomentPage(props: Props) {
  const t = useTranslate();
  const { context, moment, onClose } = props;
  const { line, title, retry, goal } = moment;
  const backButton = (
    <Button variant="plain" icon="back" onClick={onClose}>
      {t("review-title")}
    </Button>
  );
  return (
    <Page title={retry ? t("review-retry") : title} layout="table" toolbar={backButton}>
      {goal ? <Practice {...{ context, line, goal, onClose }} /> : <Position {...props} />}
    </Page>
  );
}

function Position({ context, moment: { line, title, retry }, onClose }: Props) {
  const t = useTranslate();
  const [priorMoves, setPriorMoves] = useState<readonly string[]>([]);

  const [gradedPosition, setGradedPosition] = useState<Reopened | null>(null);
  const fetchCurrent = (query?: { grade: string } | { preview: string }) =>
    fetchPosition(context, line, { first: priorMoves, ...query });
  const { data: position, error } = useAsync(() => fetchCurrent(), [priorMoves]);
  const gradeMove = async (move: string) => {
    const reply = await fetchCurrent({ grade: move });
    playSound(reply.grade && isError(reply.grade) ? "card" : "good");
    return () => setGradedPosition(reply);
  };
  const previewMove = async (move: string) =>
    (await fetchCurrent({ preview: move }).catch(() => null))?.preview ?? null;
  const preview = findGameInfo(context.game)?.has_previews ? previewMove : undefined;
  const resumeFrom = (moves: readonly string[]) => {
    setGradedPosition(null);
    if (moves.length !== priorMoves.length) setPriorMoves(moves);
  };
  const grade = gradedPosition?.grade;
  return (
    <>
      <ErrorText error={error} />
      <div class="game-area">
        {position && !retry && (
          <ReadOnlyTable module={context.module} scene={buildReviewScene(context, position)} />
        )}
        {position && retry && (
          <RetryTable {...{ context, position, preview }} sendMove={gradeMove} />
        )}
      </div>
      {grade && (
        <Dialog title={title} onClose={() => resumeFrom(priorMoves)}>
          <p>
            <GradeVerdict grade={grade} />
          </p>
          <p class="review-remark">{t.phrase(grade.remark)}</p>
          <div class="review-picture">
            <ChoicePicture {...{ context, grade }} position={gradedPosition} />
          </div>
          {gradedPosition.goes_on && (
            <Button variant="go" onClick={() => resumeFrom([...priorMoves, grade.move])}>
              {t("review-retry-go-on")}
            </Button>
          )}
          <Button variant="primary" icon="again" onClick={() => resumeFrom([])}>
            {t("review-retry-another")}
          </Button>
          <Button onClick={onClose}>{t("review-retry-done")}</Button>
        </Dialog>
      )}
    </>
  );
}
