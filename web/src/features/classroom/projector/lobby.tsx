// The lobby of a projector lesson: teams, game options and printouts.
import type { ProjectorModule } from "../../../games/projector-contract";
import { Button } from "../../../ui/button";
import { useTranslate } from "../../../ui/i18n";
import { Link } from "../../../ui/router";
import { useDialog } from "../../../ui/use-dialog";
import { StartButton } from "../lessons/controls";
import { NextGameOptions, TableSizeChoice } from "../lessons/next-game-fields";
import { buildPrintPath } from "../lessons/print-path";
import { useTeacher } from "../teacher-context";
import { CardKeysDialog } from "./card-keys";
import { TeamRoster } from "./team-roster";

export function Lobby({ projector: { cardKey } }: { projector: ProjectorModule }) {
  const t = useTranslate();
  const { code, board } = useTeacher();
  const [dialog, openDialog] = useDialog();
  return (
    <>
      <div class="projector-lobby stack">
        <div class="class-controls panel">
          <TableSizeChoice />
          <Link to={`${buildPrintPath(code, board)}&only=slips`} class="button">
            {t("projector-print-slips")}
          </Link>
          <StartButton />
        </div>
        <TeamRoster />
        <section class="panel projector-options">
          <h2>{t("settings")}</h2>
          <NextGameOptions />
          {cardKey?.isNeeded(board.settings.options) && (
            <div class="row">
              <p>{t("projector-keys-needed")}</p>
              <Button
                icon="lock"
                onClick={() => openDialog(CardKeysDialog, { Card: cardKey.Card })}
              >
                {t("projector-print-keys")}
              </Button>
            </div>
          )}
        </section>
      </div>
      {dialog}
    </>
  );
}
