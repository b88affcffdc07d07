// The illustrated topics of a game's rules, on screen and in print.

import type { ComponentChildren } from "preact";
import { useTranslate } from "../../ui/i18n";

export interface RuleTopic {
  /** The heading's message id. The text's is `${id}-text`. */
  id: string;
  picture?: ComponentChildren;
  /** `heading` and `text` override the messages. */
  heading?: string;
  text?: string;
}

/** Creates a topic for each key of `pictures`, in order, with the id `${prefix}-${key}`. */
export const createTopics = (prefix: string, pictures: Record<string, ComponentChildren>) =>
  Object.entries(pictures).map(
    ([key, picture]): RuleTopic => ({ id: `${prefix}-${key}`, picture }),
  );

interface Props {
  game: string;
  topics: readonly RuleTopic[];
  Heading?: "h2" | "h3";
  topicClass?: string;
  pictureClass?: string;
}

export function RuleTopics({ game, topics, Heading = "h2", topicClass, pictureClass }: Props) {
  const t = useTranslate();
  return topics.map(({ id, picture, heading, text }) => (
    <section key={id} class={topicClass}>
      <div>
        <Heading>{heading ?? t(id)}</Heading>
        <p>{text ?? t(`${id}-text`, { game })}</p>
      </div>
      {picture && (
        <div class={pictureClass} aria-hidden="true">
          {picture}
        </div>
      )}
    </section>
  ));
}
