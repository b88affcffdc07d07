// Labelled form controls.
import type { AriaAttributes, ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "./icon";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  disabled?: boolean;
}

interface ListProps<Value> extends FieldProps<Value> {
  values: readonly Value[];
  text?: (value: Value) => string;
}

interface ChoiceGroupProps extends AriaAttributes {
  id?: string;
  label: string;
  hideLabel?: boolean;
  class?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

export function ChoiceGroup(props: ChoiceGroupProps) {
  const { label, hideLabel, class: className = "", children, ...attributes } = props;
  return (
    <fieldset class={`choice ${className}`} {...attributes}>
      <legend class={hideLabel ? "unseen" : undefined}>{label}</legend>
      {children}
    </fieldset>
  );
}

interface ChoiceOptionProps {
  /** The name of the radio group. Without it, the option is a checkbox. */
  name?: string;
  checked: boolean;
  onChange: () => void;
  children: ComponentChildren;
}

export function ChoiceOption({ children, ...inputProps }: ChoiceOptionProps) {
  return (
    <label class={inputProps.checked ? "choice-option chosen" : "choice-option"}>
      <input type={inputProps.name ? "radio" : "checkbox"} {...inputProps} />
      {children}
    </label>
  );
}

/** A radio group, for a short list of values. */
export function Choice<Value>(props: ListProps<Value>) {
  const { label, value, values, text = String, onChange, disabled } = props;
  const groupName = useId();
  return (
    <ChoiceGroup label={label} disabled={disabled}>
      <div class="choice-options">
        {values.map((option) => (
          <ChoiceOption
            key={option}
            name={groupName}
            checked={option === value}
            onChange={() => onChange(option)}
          >
            {text(option)}
          </ChoiceOption>
        ))}
      </div>
    </ChoiceGroup>
  );
}

export function Select<Value>(props: ListProps<Value> & { hideLabel?: boolean }) {
  const { label, value, values, text = String, onChange, disabled, hideLabel } = props;
  const id = useId();
  return (
    <div class="field inline">
      <label for={id} class={hideLabel ? "unseen" : undefined}>
        {label}
      </label>
      <select
        id={id}
        class="input"
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(values[currentTarget.selectedIndex] as Value)}
      >
        {values.map((option) => (
          <option key={option} selected={option === value}>
            {text(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch({ label, value, onChange, disabled }: FieldProps<boolean>) {
  return (
    <label class="field inline">
      {label}
      <input
        type="checkbox"
        class="switch"
        checked={value}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}

export function TextField(props: FieldProps<string> & { placeholder?: string }) {
  return (
    <label class="field">
      {props.label}
      <input
        class="input"
        value={props.value}
        placeholder={props.placeholder}
        autocomplete="off"
        onInput={({ currentTarget }) => props.onChange(currentTarget.value)}
      />
    </label>
  );
}

interface FormProps {
  onSubmit: () => unknown;
  class?: string;
  children: ComponentChildren;
}

export function Form({ onSubmit, class: className = "stack", children }: FormProps) {
  return (
    <form
      class={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

interface FileButtonProps {
  label: string;
  variant?: string;
  multiple?: boolean;
  onFile: (...files: [File, ...File[]]) => unknown;
}

export function FileButton({ label, variant = "", multiple, onFile }: FileButtonProps) {
  return (
    <label class={`button ${variant} file-button`}>
      <Icon name="upload" />
      {label}
      <input
        type="file"
        class="unseen"
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const [file, ...otherFiles] = currentTarget.files ?? [];
          if (file) onFile(file, ...otherFiles);
          // Reset the input, so that selecting the same file again fires another change event.
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
