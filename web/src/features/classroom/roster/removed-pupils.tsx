// The list of removed pupils. It starts collapsed, since a name may be offensive.
import type { ComponentChildren } from "preact";
import { useTranslate } from "../../../ui/i18n";

export function RemovedPupils(props: { className?: string; names: ComponentChildren[] }) {
  const t = useTranslate();
  const { className = "", names } = props;
  return names.length ? (
    <details class={`class-removed ${className}`}>
      <summary>
        {t("class-group-removed")} ({names.length})
      </summary>
      <div class="row">{names}</div>
    </details>
  ) : null;
}
