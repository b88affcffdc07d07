// The teacher's actions on one pupil: move, rename, merge, unlink and remove.
import { useState } from "preact/hooks";
import type { TeacherCommand } from "../../../api/class-connection";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Select } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";
import type { DialogProps } from "../../../ui/use-dialog";
import { NameDialog } from "../../profiles/name-form";
import { findTableIndex, findTablesWithFreeSeats, isPresent } from "../selectors";
import { useTeacher } from "../teacher-context";
import { MergeDialog } from "./merge-dialog";

export function PupilDialog({ id, onClose }: DialogProps & { id: number }) {
  const t = useTranslate();
  const { board, pupils, sendCommand } = useTeacher();
  const [action, setAction] = useState<"rename" | "merge">();
  const pupil = pupils.get(id);
  if (!pupil) return null;
  if (action === "merge") return <MergeDialog duplicate={pupil} onClose={onClose} />;
  if (action === "rename") {
    return (
      <NameDialog
        title={t("seat-rename")}
        submitLabel={t("save")}
        initialName={pupil.name}
        onName={(name) => sendCommand({ type: "pupil", pupil: id, name })}
        onClose={onClose}
      />
    );
  }
  const sendAndClose = async (command: TeacherCommand) => (await sendCommand(command)) && onClose();
  const movePupil = (table: number, swap?: number) =>
    sendAndClose({ type: "move-pupil", pupil: id, table, swap });
  const inLobby = board.phase === "lobby";
  const currentTableIndex = findTableIndex(board, id);
  const destinations = findTablesWithFreeSeats(board).filter(
    (index) => index !== currentTableIndex,
  );
  const swapCandidates = board.pupils.filter(
    (other) => ![currentTableIndex, -1].includes(findTableIndex(board, other.id)),
  );
  return (
    <Dialog title={pupil.name} onClose={onClose}>
      {isPresent(pupil) && (inLobby || currentTableIndex < 0) && (
        <>
          <p>{t(inLobby ? "class-move-to" : "class-seat-at")}</p>
          <div class="row">
            {[...destinations, board.tables.length].map((table) => (
              <Button key={table} variant="primary" onClick={() => movePupil(table)}>
                {table < board.tables.length
                  ? t("class-table", { number: table + 1 })
                  : t("class-new-table")}
              </Button>
            ))}
          </div>
        </>
      )}
      {isPresent(pupil) && inLobby && swapCandidates.length > 0 && (
        <Select
          label={t("class-swap")}
          value={null}
          values={[null, ...swapCandidates]}
          text={(other) => other?.name ?? "…"}
          onChange={(other) => other && movePupil(findTableIndex(board, other.id), other.id)}
        />
      )}
      <Button onClick={() => setAction("rename")}>{t("seat-rename")}</Button>
      {board.pupils.length > 1 && (
        <Button onClick={() => setAction("merge")}>{t("term-merge")}</Button>
      )}
      {isPresent(pupil) && (
        <Button
          icon="phone"
          onClick={() => sendAndClose({ type: "pupil", pupil: id, unlink: true })}
        >
          {t(inLobby ? "term-not-here" : "class-unlink")}
        </Button>
      )}
      <Button
        variant={pupil.removed ? "go" : "danger"}
        onClick={() => sendAndClose({ type: "pupil", pupil: id, removed: !pupil.removed })}
      >
        {t(pupil.removed ? "class-readmit" : "class-remove")}
      </Button>
    </Dialog>
  );
}
