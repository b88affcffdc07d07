// Creating, editing, exporting and removing a child's profile.
import { useState } from "preact/hooks";
import { RequestError } from "../../api/errors";
import { useAction } from "../../api/hooks";
import { serverInfo } from "../../api/server-info";
import { downloadFile, getLocalDate, toFileName } from "../../platform/download";
import {
  addChild,
  type Child,
  createChild,
  findChild,
  findChildByName,
  hasProgress,
  household,
  normalizeName,
  saveHousehold,
  updateChild,
} from "../../storage/children";
import { finishedGames } from "../../storage/device";
import { Button } from "../../ui/button";
import { Confirm, Dialog } from "../../ui/dialog";
import { Form, TextField } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { ErrorText } from "../../ui/page";
import { showToast } from "../../ui/toast";
import { getChildName } from "../profiles/names";
import { getPicture, PICTURES, Portrait } from "../profiles/portrait";
import { buildChildSaveFile } from "../save-file/format";

/** Edits `child`, or adds it if it is not stored yet. */
export function ChildDialog({ child, onClose }: { child: Child; onClose: () => void }) {
  const t = useTranslate();
  const [nameInput, setNameInput] = useState(child.name);
  const [picture, setPicture] = useState(getPicture(child));
  const [isRemoving, setIsRemoving] = useState(false);
  const { run, error } = useAction();
  const storedChild = findChild(child.id);
  const save = async () => {
    const [name, longest] = [normalizeName(nameInput), serverInfo.value.name_length];
    if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(name)) throw new RequestError("name-needed");
    if ([...name].length > longest) throw new RequestError("name-too-long", "", { longest });
    if ((findChildByName(name) ?? child).id !== child.id)
      throw new RequestError("child-name-taken");
    if (storedChild) updateChild(child.id, () => ({ name, picture }));
    else addChild({ ...child, name, picture });
    onClose();
  };
  if (isRemoving) {
    return (
      <Confirm
        action={t("child-remove")}
        text={t("child-remove-sure", { name: getChildName(child, t) })}
        onConfirm={() => {
          removeChild(child);
          onClose();
        }}
        onClose={() => setIsRemoving(false)}
      >
        <ExportChildButton child={child} />
      </Confirm>
    );
  }
  return (
    <Dialog title={t(storedChild ? "child-change" : "child-add")} onClose={onClose}>
      <Form onSubmit={() => run(save)}>
        <TextField label={t("name")} value={nameInput} onChange={setNameInput} />
        <fieldset class="faces portraits" aria-label={t("child-picture")}>
          {PICTURES.map((name) => (
            <button
              key={name}
              type="button"
              aria-label={t("child-animal", { animal: name })}
              aria-pressed={name === picture}
              onClick={() => setPicture(name)}
            >
              <Portrait picture={name} />
            </button>
          ))}
        </fieldset>
        <ErrorText error={error} />
        <Button submit variant="primary big">
          {t("save")}
        </Button>
      </Form>
      {storedChild && (child.name || hasProgress(child) || household.value.children.length > 1) && (
        <Button variant="plain danger" onClick={() => setIsRemoving(true)}>
          {t("child-remove")}
        </Button>
      )}
    </Dialog>
  );
}

export function ExportChildButton({ child }: { child: Child }) {
  const t = useTranslate();
  const save = () => {
    const file = toFileName(`lemontable-${getChildName(child, t)}-${getLocalDate()}`, "json");
    downloadFile(file, JSON.stringify(buildChildSaveFile(child)));
    showToast(t("child-saved", { file }));
  };
  return (
    <Button icon="download" onClick={save}>
      {t("child-save")}
    </Button>
  );
}

/** Remove a child and their games, except those shared with another child on this device. */
function removeChild({ id }: Child): void {
  const others = household.value.children.filter((child) => child.id !== id);
  const shouldKeep = ({ seats = {} }) =>
    !(id in seats) || others.some((other) => other.id in seats);
  finishedGames.set(finishedGames.value.filter(shouldKeep));
  const [next = createChild(""), ...rest] = others;
  saveHousehold({ children: [next, ...rest], current: next.id });
}
