// Pickers for the children on this device.
import {
  type Child,
  getCurrentChild,
  household,
  isSameName,
  saveHousehold,
} from "../../storage/children";
import { useTranslate } from "../../ui/i18n";
import { getChildName } from "./names";
import { getPicture, Portrait } from "./portrait";

interface Props {
  choices: readonly Child[];
  selected: Child | undefined;
  onSelect: (child: Child) => void;
}

function ChildPicker({ choices, selected, onSelect }: Props) {
  const t = useTranslate();
  return (
    <fieldset class="faces" aria-label={t("child-who")}>
      {choices.map((child) => (
        <button
          key={child.id}
          type="button"
          aria-pressed={child.id === selected?.id}
          onClick={() => onSelect(child)}
        >
          <Portrait picture={getPicture(child)} />
          <bdi>{getChildName(child, t)}</bdi>
        </button>
      ))}
    </fieldset>
  );
}

/** Renders nothing if the device has only one child. */
export function ChildSwitcher() {
  const { children } = household.value;
  const selectChild = ({ id }: Child) => saveHousehold({ current: id });
  if (children.length < 2) return null;
  return <ChildPicker choices={children} selected={getCurrentChild()} onSelect={selectChild} />;
}

interface NameSuggestionsProps {
  name: string;
  takenNames?: readonly string[];
  onName: (name: string) => void;
}

/** Offers stored names as buttons, for children who cannot type. */
export function NameSuggestions({ name, takenNames = [], onName }: NameSuggestionsProps) {
  const choices = household.value.children.filter(
    (child) => child.name && !takenNames.some((takenName) => isSameName(takenName, child.name)),
  );
  const selected = choices.find((child) => isSameName(child.name, name));
  return (
    <ChildPicker choices={choices} selected={selected} onSelect={(child) => onName(child.name)} />
  );
}
