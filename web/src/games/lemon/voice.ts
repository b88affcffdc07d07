// Text-to-speech for tips. Only local voices are used, because others send the text to a service.

import { useEffect } from "preact/hooks";
import { useForceUpdate } from "../../ui/force-update";

const getSynthesizer = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

/** Android uses an underscore, as in `pt_BR`. */
const getLanguageTag = ({ lang }: SpeechSynthesisVoice) => lang.replace("_", "-").toLowerCase();

export function useLocalVoice(language: string): SpeechSynthesisVoice | undefined {
  const redraw = useForceUpdate();
  useEffect(() => {
    // Voices load asynchronously, and Safari before 16 has no `voiceschanged` event.
    getSynthesizer()?.addEventListener?.("voiceschanged", redraw);
    return () => getSynthesizer()?.removeEventListener?.("voiceschanged", redraw);
  }, []);
  const languageTag = language.toLowerCase();
  const voices = (getSynthesizer()?.getVoices() ?? []).filter(
    (voice) =>
      voice.localService && getLanguageTag(voice).split("-")[0] === languageTag.split("-")[0],
  );
  // macOS lists its novelty voices first.
  const scoreVoice = (voice: SpeechSynthesisVoice) =>
    2 * Number(getLanguageTag(voice) === languageTag) + Number(voice.default);
  return voices.sort((a, b) => scoreVoice(b) - scoreVoice(a))[0];
}

/** Speaks `text` whenever it or `repeatKey` changes, and cancels the previous utterance. */
export function useSpeech(text: string | null, language: string, repeatKey?: unknown): void {
  const voice = useLocalVoice(language);
  useEffect(() => {
    if (!text || !voice) return;
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
    getSynthesizer()?.speak(utterance);
    return () => getSynthesizer()?.cancel();
  }, [text, voice?.voiceURI, repeatKey]);
}
