// The form controls for a card's fields, each with its validation error.
import { useId } from "preact/hooks";
import type { PackIssue } from "../../api/wire.generated";
import type { Field, FieldPath } from "../../games/shared/packs/contract";
import type { PackData } from "../../storage/custom-packs";
import { Button } from "../../ui/button";
import { ChoiceGroup, ChoiceOption, Switch } from "../../ui/fields";
import { type CardText, useTranslate } from "../../ui/i18n";
import { findIssue, formatIssue, getListAt, getValueAt } from "./draft";

const MAX_DIGITS = 6;

export interface EditorState {
  pack: PackData;
  issues: readonly PackIssue[];
  set: (path: FieldPath, value: unknown) => void;
}

interface Props {
  editor: EditorState;
  parentPath: FieldPath;
  fields: readonly Field[];
}

export function Fields({ editor, parentPath, fields }: Props) {
  return (
    <div class="packs-fields">
      {fields.map((field) => (
        <FieldRow key={field.key} {...{ editor, field }} path={[...parentPath, field.key]} />
      ))}
    </div>
  );
}

interface FieldRowProps {
  editor: EditorState;
  field: Field;
  path: FieldPath;
}

function FieldRow({ editor, field, path }: FieldRowProps) {
  const t = useTranslate();
  const id = useId();
  const issue = findIssue(editor.issues, path);
  const inputProps = { id, "aria-invalid": !!issue, "aria-describedby": `${id}-flaw` };
  return (
    <div class={`field packs-${field.kind}`}>
      <Control {...{ editor, field, path, inputProps }} />
      <p id={`${id}-flaw`} class="problem" aria-live="polite">
        {issue && formatIssue(issue, t, field.kind === "number" ? field.unit : undefined)}
      </p>
    </div>
  );
}

function Control(props: FieldRowProps & { inputProps: { id: string } }) {
  const t = useTranslate();
  const { editor, field, path, inputProps } = props;
  const value = getValueAt(editor.pack, path);
  const list = getListAt(editor.pack, path);
  const set = (next: unknown) => editor.set(path, next);
  const label = <label for={inputProps.id}>{field.label}</label>;
  switch (field.kind) {
    case "text":
    case "long-text": {
      const Input = field.kind === "text" ? "input" : "textarea";
      // Editing replaces all translations with one string, since the others would be out of date.
      return (
        <>
          {label}
          <Input
            {...inputProps}
            class="input"
            autocomplete="off"
            value={typeof value === "string" ? value : t.card((value ?? "") as CardText)}
            onInput={({ currentTarget }: Event) => set((currentTarget as HTMLInputElement).value)}
          />
        </>
      );
    }
    case "number": {
      const { toDisplay = Number, toStored = Number } = field.unit ?? {};
      // Store non-numeric input as text, so that the backend reports the error.
      const parseInput = (text: string) => {
        const normalized = text.trim().replace(/^[−–]/, "-");
        return /^(\d+|-0*[1-9]\d*)$/.test(normalized) ? toStored(Number(normalized)) : text;
      };
      return (
        <>
          {label}
          <input
            {...inputProps}
            class="input"
            autocomplete="off"
            // A phone's numeric keypad has no minus key.
            inputMode={field.signed ? "text" : "numeric"}
            maxLength={MAX_DIGITS}
            value={typeof value === "number" ? toDisplay(value) : String(value ?? "")}
            onInput={({ currentTarget }) => set(parseInput(currentTarget.value))}
          />
        </>
      );
    }
    case "choice":
      return (
        <>
          {label}
          <select
            {...inputProps}
            class="input"
            onChange={({ currentTarget }) => set(field.options[currentTarget.selectedIndex]?.value)}
          >
            {field.options.map((option) => (
              <option key={option.value} selected={option.value === value}>
                {option.label}
              </option>
            ))}
          </select>
        </>
      );
    case "switch":
      return <Switch label={field.label} value={value === true} onChange={set} />;
    case "picture":
    case "several": {
      const isMultiple = field.kind === "several";
      const isSelected = (optionValue: unknown) =>
        isMultiple ? list.includes(optionValue) : optionValue === value;
      const toggleValue = (optionValue: unknown) =>
        field.options
          .map((item) => item.value)
          .filter((item) => isSelected(item) !== (item === optionValue));
      return (
        <ChoiceGroup label={field.label} {...inputProps}>
          <div class="choice-options">
            {field.options.map((option) => (
              <ChoiceOption
                key={option.value}
                name={isMultiple ? undefined : inputProps.id}
                checked={isSelected(option.value)}
                onChange={() => set(isMultiple ? toggleValue(option.value) : option.value)}
              >
                {option.picture}
                <span class={isMultiple ? undefined : "unseen"}>{option.label}</span>
              </ChoiceOption>
            ))}
          </div>
        </ChoiceGroup>
      );
    }
    case "group":
      return (
        <fieldset class="packs-set">
          <legend>{field.label}</legend>
          <Fields editor={editor} parentPath={path} fields={field.fields} />
        </fieldset>
      );
    case "list":
      return (
        <>
          {list.map((_, index) => (
            <fieldset key={index} class="packs-set">
              <legend>{field.formatEntryLabel(index + 1)}</legend>
              <Fields editor={editor} parentPath={[...path, index]} fields={field.fields} />
              {field.fresh && (
                <Button
                  variant="plain danger"
                  onClick={() => set(list.filter((_, otherIndex) => otherIndex !== index))}
                >
                  {t("packs-remove-part", { part: field.formatEntryLabel(index + 1) })}
                </Button>
              )}
            </fieldset>
          ))}
          {field.fresh && (
            <Button icon="plus" onClick={() => set([...list, field.fresh])}>
              {field.label}
            </Button>
          )}
        </>
      );
  }
}
