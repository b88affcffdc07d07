// Prints each team's key from letters to secret cards. The keys never appear on screen.
import "./card-keys.css";
import type { ComponentType } from "preact";
import { useApiQuery } from "../../../api/hooks";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { useTranslate } from "../../../ui/i18n";
import { ErrorText } from "../../../ui/page";
import { Printout } from "../../print/printout";
import { useTeacher } from "../teacher-context";

interface Props {
  Card: ComponentType<{ pack: unknown; card: number }>;
  onClose: () => void;
}

export function CardKeysDialog({ Card, onClose }: Props) {
  const t = useTranslate();
  const { code, token, board } = useTeacher();
  const { data, error } = useApiQuery("POST /api/classes/{code}/stage/keys", { code, token });
  return (
    <>
      <Dialog title={t("projector-print-keys")} onClose={onClose}>
        <p>{t("projector-keys-text")}</p>
        <ErrorText error={error} />
        <Button variant="primary" inactive={!data} onClick={() => print()}>
          {t("projector-print")}
        </Button>
      </Dialog>
      <Printout className="team-keys">
        {data?.keys.map((key, seat) => (
          <article key={seat}>
            <h2>
              {t("projector-key-title", { number: seat + 1 })} · <bdi>{board.name || code}</bdi>
            </h2>
            <p>{t("projector-key-text")}</p>
            <dl>
              {Object.entries(key).map(([letter, card]) => (
                <div key={letter}>
                  <dt>{letter}</dt>
                  <dd>
                    <Card pack={data.pack} card={card} />
                  </dd>
                </div>
              ))}
            </dl>
          </article>
        ))}
      </Printout>
    </>
  );
}
