// The review page: polls for a stored game's review, then displays it.
import "./review.css";
import { useEffect, useState } from "preact/hooks";
import { ICON_URL } from "#location";
import { request } from "../../api/client";
import { RequestError } from "../../api/errors";
import { useAsync } from "../../api/hooks";
import type { AnyReview, GameModule, Moment } from "../../games/contract";
import { GameLoader } from "../../games/game-loader";
import { getCurrentChild } from "../../storage/children";
import { findGameById } from "../../storage/device";
import { Button } from "../../ui/button";
import { Select } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { Lazy } from "../../ui/lazy";
import { LoadingPage, Page } from "../../ui/page";
import { MomentPage } from "./moment";

export function ReviewPage({ id }: { id: string }) {
  const t = useTranslate();
  const [game] = useState(() => findGameById(id));
  const load = async () => {
    if (!game) throw new RequestError("not-on-device");
    return request("POST /api/reviews", { body: { record: game.record } });
  };
  // The backend long-polls each request, so the interval is minimal.
  const { data: reply, error } = useAsync(load, [], {
    refetchInterval: (data) => (data.review ? false : 1),
  });
  const review = reply?.review as AnyReview | null | undefined;
  if (game && review) {
    const ownSeat = game.seats?.[getCurrentChild().id] ?? game.seat;
    return (
      <GameLoader game={review.game}>
        {(module) => <LoadedReview {...{ review, module, ownSeat }} record={game.record} />}
      </GameLoader>
    );
  }
  if (error) return <LoadingPage error={error} />;
  return (
    <Page title={t("review-title")}>
      <label class="panel stack review-working">
        <img class="loading" src={ICON_URL} alt="" />
        {t("review-working")}
        <progress value={reply?.progress ?? 0} />
      </label>
    </Page>
  );
}

interface Props {
  review: AnyReview;
  module: GameModule;
  record: string;
  ownSeat: number | null;
}

function LoadedReview({ review, module, record, ownSeat }: Props) {
  const t = useTranslate();
  const [seat, setSeat] = useState(ownSeat ?? 0);
  const [moment, openMoment] = useMoment();
  const { game, names } = review;
  const seatSelect = (
    <Select
      label={t("review-seat")}
      hideLabel
      value={seat}
      values={[...names.keys()]}
      text={(index) => names[index] ?? ""}
      onChange={setSeat}
    />
  );
  const context = { game, names, module, record, seat };
  return (
    <>
      <div class="review" hidden={moment !== null}>
        <Page title={t("review-title")} layout="wide" toolbar={seatSelect}>
          {review.stopped && <p class="panel">{t("review-stopped")}</p>}
          {module.review && (
            <Lazy load={module.review}>
              {({ ReviewContent }) => (
                <ReviewContent key={seat} review={review as never} {...{ context, openMoment }} />
              )}
            </Lazy>
          )}
          {history.length > 1 && (
            <Button icon="back" onClick={() => history.back()}>
              {t("review-back")}
            </Button>
          )}
        </Page>
      </div>
      {moment && <MomentPage {...{ context, moment }} onClose={() => history.back()} />}
    </>
  );
}

/** Opening a moment pushes a history entry, so that the Back button returns to the review. */
function useMoment() {
  const [selection, setSelection] = useState<{ moment: Moment; restoreView: () => void }>();
  useEffect(() => {
    if (!selection) return;
    const close = () => setSelection(undefined);
    addEventListener("popstate", close);
    return () => {
      removeEventListener("popstate", close);
      selection.restoreView();
    };
  }, [selection]);
  const open = (moment: Moment) => {
    history.pushState(null, "");
    const [opener, scrollTop] = [document.activeElement, scrollY];
    const restoreView = () => {
      scrollTo(0, scrollTop);
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
    setSelection({ moment, restoreView });
    scrollTo(0, 0);
  };
  return [selection?.moment ?? null, open] as const;
}
