// Per-device display preferences for a child who cannot read. They do not affect the rules.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import { StoredSignal } from "../../platform/stored-signal";
import { Switch } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { useLocalVoice } from "./voice";

const ProfileSchema = v.object({ fruit: v.boolean(), voice: v.boolean() });
const PreferencesSchema = v.object({ helped: ProfileSchema, plain: ProfileSchema });

/** Tables with a helped seat have their own profile, so a child's settings do not affect others. */
export const storedPreferences = new StoredSignal("race-looks", PreferencesSchema, {
  helped: { fruit: true, voice: true },
  plain: { fruit: false, voice: false },
});

/** The number of mounted tables or reviews with a helped seat. Face-to-face play mounts two. */
const helpedTableCount = signal(0);

export function useHelpedProfile(helped: boolean): void {
  useLayoutEffect(() => {
    if (!helped) return;
    helpedTableCount.value++;
    return () => void helpedTableCount.value--;
  }, [helped]);
}

const getProfile = () => (helpedTableCount.value ? "helped" : "plain");

export const getPreferences = () => storedPreferences.value[getProfile()];

export function Preferences() {
  const t = useTranslate();
  const [profile, preferences] = [getProfile(), getPreferences()];
  const hasVoice = Boolean(useLocalVoice(t.language));
  const updatePreferences = (changes: Partial<typeof preferences>) =>
    storedPreferences.set({
      ...storedPreferences.value,
      [profile]: { ...preferences, ...changes },
    });
  return (
    <>
      <Switch
        label={t("race-fruit")}
        value={preferences.fruit}
        onChange={(fruit) => updatePreferences({ fruit })}
      />
      <Switch
        label={t("race-voice")}
        value={preferences.voice && hasVoice}
        disabled={!hasVoice}
        onChange={(voice) => updatePreferences({ voice })}
      />
      {!hasVoice && <p class="soft">{t("race-no-voice")}</p>}
    </>
  );
}
