// Makes a team game's debrief use the `-teams` variant of each message that has one.
import type { ComponentChildren } from "preact";
import type { Debrief, Phrase } from "../../../api/wire.generated";
import { type Translate, TranslateContext, useTranslate } from "../../../ui/i18n";

type Props = { debrief: Debrief; children: ComponentChildren };

export function TeamTranslationProvider({ debrief, children }: Props) {
  const t = useTranslate();
  if (!debrief.pupils.some(({ members }) => members)) return children;
  const resolveId = (id: string) => (t.has(`${id}-teams`) ? `${id}-teams` : id);
  const translateId = (...[id, details]: Parameters<Translate>) => t(resolveId(id), details);
  const phrase = ({ message, details }: Phrase) =>
    t.phrase({ message: resolveId(message), details });
  const translate = Object.assign(translateId, t, { phrase });
  return <TranslateContext.Provider value={translate}>{children}</TranslateContext.Provider>;
}
