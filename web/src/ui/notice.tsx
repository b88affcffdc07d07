// A status notice. Render it inside `.notices`, which floats and so causes no layout shift.
import "./notice.css";
import type { ComponentChildren } from "preact";
import { Button } from "./button";
import { useTranslate } from "./i18n";

interface Props {
  text: string;
  onDismiss?: () => void;
  children?: ComponentChildren;
}

export function Notice({ text, onDismiss, children }: Props) {
  const t = useTranslate();
  return (
    <div class="notice">
      <p>{text}</p>
      {children}
      {onDismiss && <Button variant="plain" icon="close" label={t("close")} onClick={onDismiss} />}
    </div>
  );
}
