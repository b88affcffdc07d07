// The summary at the top of every review: one compliment and one tip, written for a child.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ICON_URL } from "#location";
import type { Phrase, Pointer } from "../../../api/wire.generated";
import { Button } from "../../../ui/button";
import { useTranslate } from "../../../ui/i18n";
import { Icon, type IconName } from "../../../ui/icon";

export interface Illustration {
  /** The round, and who made the move if the seat's player did not. */
  badges?: ComponentChildren;
  picture?: ComponentChildren;
}

interface Props<PointerType extends Pointer> {
  headline: string;
  standIns: readonly Phrase[];
  praise: PointerType;
  tip: PointerType;
  getIllustration: (pointer: PointerType) => Illustration;
  onRetry: (pointer: PointerType) => void;
}

export function Takeaway<PointerType extends Pointer>(props: Props<PointerType>) {
  const { headline, standIns, praise, tip, getIllustration, onRetry } = props;
  const t = useTranslate();
  const isFlawless = tip.remark.message === "coach-tip-none";
  // If the tip has no position to retry, offer the praised one.
  const retryTarget = [tip, praise].find(({ line }) => line !== null);
  const renderNote = (pointer: PointerType, variant: string, titleId: string, icon: IconName) => {
    const { badges, picture } = getIllustration(pointer);
    return (
      <section class={`panel stack review-note ${variant}`}>
        <div class="row">
          <h3>
            <Icon name={icon} />
            {t(titleId)}
          </h3>
          {badges}
        </div>
        <p class="review-remark">{t.phrase(pointer.remark)}</p>
        <div class="review-picture">
          {picture || <img class="review-mascot" src={ICON_URL} alt="" />}
        </div>
        {pointer === retryTarget && (
          <Button variant="primary big" icon="again" onClick={() => onRetry(pointer)}>
            {t("review-retry")}
          </Button>
        )}
      </section>
    );
  };
  return (
    <>
      <header class="review-top">
        <h2 class="review-headline">{headline}</h2>
        {standIns.length > 0 && <p>{standIns.map(t.phrase).join(" ")}</p>}
      </header>
      <div class="review-pair">
        {praise.line === null
          ? renderNote(praise, "praise", "review-effort", "next")
          : renderNote(praise, "praise", "review-praise", "check")}
        {isFlawless
          ? renderNote(tip, "praise", "review-flawless", "crown")
          : renderNote(tip, "advice", "review-tip", "bulb")}
      </div>
    </>
  );
}

/** Renders `children` only after the first expansion, because charts and tables are slow. */
export function GrownUpsSection({ children }: { children: ComponentChildren }) {
  const [opened, setOpened] = useState(false);
  return (
    <details class="review-grown-ups" onToggle={() => setOpened(true)}>
      <summary class="panel">{useTranslate()("review-grown-ups")}</summary>
      <div class="stack">{opened && children}</div>
    </details>
  );
}
