import { useAction } from "../api/hooks";
import { Button, type ButtonProps } from "./button";
import { ErrorText } from "./page";

interface Props extends Omit<ButtonProps, "onClick"> {
  action: () => Promise<unknown>;
}

/** A button that is inactive while `action` runs, followed by the error if `action` fails. */
export function ActionButton({ action, inactive, ...buttonProps }: Props) {
  const { run, busy, error } = useAction();
  return (
    <>
      <Button {...buttonProps} inactive={busy || inactive} onClick={() => run(action)} />
      <ErrorText error={error} />
    </>
  );
}
