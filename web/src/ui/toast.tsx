// Transient messages, which never intercept pointer events.
import "./toast.css";
import { signal } from "@preact/signals";

const BASE_DURATION_SECONDS = 4;

const currentToast = signal<{ text: string } | null>(null);

export function showToast(text: string): void {
  const message = { text };
  currentToast.value = message;
  const hideToast = () => {
    if (currentToast.value === message) currentToast.value = null;
  };
  setTimeout(hideToast, BASE_DURATION_SECONDS * 1000 + text.length * 25);
}

export function Toast() {
  const message = currentToast.value;
  return (
    <div class="toasts" role="alert">
      {message && <p class="toast">{message.text}</p>}
    </div>
  );
}
