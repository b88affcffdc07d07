import { useEffect, useRef, useState } from "preact/hooks";
import { useAction } from "../../api/hooks";
import { household, saveHousehold, selectChildByName } from "../../storage/children";
import { nickname } from "../../storage/device";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Form, TextField } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { lazy } from "../../ui/lazy";
import { ErrorText } from "../../ui/page";

const NameSuggestions = lazy(() => import("./child-picker"), "NameSuggestions");

interface Props {
  submitLabel: string;
  /** Whether to store the name as the current child's. */
  isOwnName?: boolean;
  initialName?: string;
  /** Avoids opening the on-screen keyboard, for pages that offer an alternative to typing. */
  skipAutofocus?: boolean;
  /** Names to exclude from the suggestions. */
  takenNames?: readonly string[];
  onName: (name: string) => Promise<unknown>;
}

export function NameForm(props: Props) {
  const { submitLabel, isOwnName, initialName = "", skipAutofocus, takenNames, onName } = props;
  const t = useTranslate();
  const [name, setName] = useState(isOwnName ? nickname.value : initialName);
  const { run, busy, error } = useAction();
  const field = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const input = skipAutofocus ? null : field.current?.querySelector("input");
    input?.focus();
    input?.select();
  }, []);
  const submitName = async () => {
    // `onName` assigns the seat to the profile with this name, so update the household first and
    // roll it back on failure.
    const previousHousehold = household.value;
    if (isOwnName && name.trim()) selectChildByName(name);
    await onName(name).catch((error) => {
      if (isOwnName) saveHousehold(previousHousehold);
      throw error;
    });
  };
  const [hasKnownNames] = useState(!initialName && household.value.children.length > 1);
  return (
    <Form onSubmit={() => run(submitName)}>
      {hasKnownNames && <NameSuggestions name={name} takenNames={takenNames} onName={setName} />}
      <div ref={field}>
        <TextField label={t(isOwnName ? "your-name" : "name")} value={name} onChange={setName} />
      </div>
      <ErrorText error={error} />
      <Button submit variant="primary big" inactive={busy}>
        {submitLabel}
      </Button>
    </Form>
  );
}

export function NameDialog(props: Props & { title: string; onClose(): void }) {
  const { title, onName, onClose } = props;
  return (
    <Dialog title={title} onClose={onClose}>
      <NameForm {...props} onName={(name) => onName(name).then(onClose)} />
    </Dialog>
  );
}
