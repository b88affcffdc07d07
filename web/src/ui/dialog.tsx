// Modal dialogs.
import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button";
import { useTranslate } from "./i18n";
import { Toast } from "./toast";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

/** The dialog is open while it is mounted. */
export function Dialog({ title, onClose, wide, children }: Props) {
  const t = useTranslate();
  const dialog = useRef<HTMLDialogElement>(null);
  const closing = useRef(false);
  const headingId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element?.showModal();
    return () => {
      // Suppress `onClose`, which would otherwise close the dialog that replaces this one.
      closing.current = true;
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the backdrop's key.
    <dialog
      ref={dialog}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={headingId}
      onClose={() => closing.current || onClose()}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-top">
        <h1 id={headingId}>{title}</h1>
        <Button variant="plain" icon="close" label={t("close")} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      <Toast />
    </dialog>
  );
}

interface ConfirmProps {
  action: string;
  text: string;
  onConfirm: () => unknown;
  onClose: () => void;
  children?: ComponentChildren;
}

/** Asks for confirmation of an irreversible action. */
export function Confirm({ action, text, onConfirm, onClose, children }: ConfirmProps) {
  return (
    <Dialog title={action} onClose={onClose}>
      <p>{text}</p>
      {children}
      <Button guarded variant="danger big" onClick={onConfirm}>
        {action}
      </Button>
      <Button onClick={onClose}>{useTranslate()("cancel")}</Button>
    </Dialog>
  );
}
