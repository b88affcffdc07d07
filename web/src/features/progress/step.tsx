// One rung of a ladder, or one week of a season.
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button";
import { useTranslate } from "../../ui/i18n";
import { Icon } from "../../ui/icon";

interface Props {
  state: "done" | "next" | "later";
  /** The props of the button that repeats a completed step. */
  replay: { label: string; inactive: boolean; onClick: () => unknown };
  children: ComponentChildren;
}

export function Step({ state, replay, children }: Props) {
  const t = useTranslate();
  return (
    <li class={`panel step ${state}`}>
      {children}
      {state === "done" && <Button icon="again" {...replay} />}
      {state === "later" && (
        <span role="img" aria-label={t("step-later")}>
          <Icon name="lock" />
        </span>
      )}
    </li>
  );
}
