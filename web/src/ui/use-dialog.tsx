// State for a component that opens one of several dialogs.
import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";

export interface DialogProps {
  onClose(): void;
}

export interface OpenDialog {
  (Component: ComponentType<DialogProps>): void;
  <Props>(Component: ComponentType<Props & DialogProps>, props: Props): void;
}

/**
 * Returns the open dialog, which the caller renders, and a function that opens or replaces it.
 * `props` are captured when the dialog opens, so pass an id rather than an object that can change.
 */
export function useDialog(): [dialog: ComponentChildren, openDialog: OpenDialog] {
  const [dialog, setDialog] = useState<ComponentChildren>(null);
  const openDialog = (Component: ComponentType<DialogProps>, props?: object) =>
    setDialog(<Component {...props} onClose={() => setDialog(null)} />);
  return [dialog, openDialog as OpenDialog];
}
