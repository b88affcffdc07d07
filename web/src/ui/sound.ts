// Plays sound effects, loading the synthesiser on demand.
import * as v from "valibot";
import { StoredSignal } from "../platform/stored-signal";
import type { SoundName } from "./synthesiser";

/** Off by default, because a classroom may have forty devices. */
export const soundOn = new StoredSignal("sound", v.boolean(), false);

let audio: AudioContext | undefined;

/** `step` raises the pitch along a scale, for repeated sounds such as coins. */
export function playSound(name: SoundName, step = 0): void {
  if (!soundOn.value || typeof AudioContext === "undefined") return;
  // Resume before the import, because Safari allows it only during a user gesture.
  audio ??= new AudioContext();
  const context = audio;
  void context.resume();
  import("./synthesiser").then(
    ({ synthesiseSound }) => synthesiseSound(context, name, step),
    () => {
      // If the module cannot be loaded, the game continues without sound.
    },
  );
}
