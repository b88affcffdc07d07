// The dialog that merges a duplicate pupil into another.
import { useState } from "preact/hooks";
import type { BoardPupil } from "../../../api/wire.generated";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Select } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";
import type { DialogProps } from "../../../ui/use-dialog";
import { sortByName } from "../selectors";
import { useTeacher } from "../teacher-context";

export function MergeDialog({ duplicate, onClose }: DialogProps & { duplicate: BoardPupil }) {
  const t = useTranslate();
  const { board, pupils, sendCommand } = useTeacher();
  const [id, setId] = useState<number | null>(null);
  const candidates = board.pupils.filter((other) => other.id !== duplicate.id && !other.removed);
  const target = pupils.get(id);
  const mergePupils = async () => {
    if (target && (await sendCommand({ type: "merge", duplicate: duplicate.id, into: target.id })))
      onClose();
  };
  return (
    <Dialog title={duplicate.name} onClose={onClose}>
      <div class="class-naming">
        <Select
          label={t("term-merge-with")}
          value={id}
          values={[null, ...sortByName(candidates, t.language).map((other) => other.id)]}
          text={(other) => pupils.get(other)?.name ?? "…"}
          onChange={setId}
        />
      </div>
      {target && <p>{t("term-merge-text", { duplicate: duplicate.name, into: target.name })}</p>}
      <Button variant="primary" inactive={!target} onClick={mergePupils}>
        {t("term-merge-yes")}
      </Button>
    </Dialog>
  );
}
