// A speech bubble for one short tip from the guide or the coach.
import "./tip.css";
import type { ComponentChildren } from "preact";
import { ICON_URL } from "#location";

export function Tip({ children }: { children: ComponentChildren }) {
  return (
    <div class="tip" role="status">
      <img src={ICON_URL} alt="" />
      <div>{children}</div>
    </div>
  );
}
