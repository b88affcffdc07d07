// The teacher's home page: their classes, and the form that creates one.
import { useState } from "preact/hooks";
import { request } from "../../api/client";
import type { NewLesson } from "../../api/requests.generated";
import { saveTaughtClass } from "../../storage/device";
import { TextField } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { LanguageSelect, Page } from "../../ui/page";
import { navigate } from "../../ui/router";
import { GuideLink } from "./layout";
import { LessonForm } from "./lessons/lesson-form";
import { LESSON_MODES } from "./lessons/modes";
import { parsePresetFromUrl } from "./lessons/presets";
import { MyClasses } from "./my-classes";
import { NamingChoice, type NamingPolicy } from "./roster/naming-choice";
import { RosterImport } from "./roster/roster-import";

export function TeacherHomePage() {
  const t = useTranslate();
  const [preset] = useState(parsePresetFromUrl);
  const [name, setName] = useState("");
  const [names, setNames] = useState<readonly string[] | null>([]);
  const [naming, setNaming] = useState<NamingPolicy>("typed");
  const createClass = async (lesson: NewLesson) => {
    const namingFields = LESSON_MODES[lesson.way ?? "devices"].usesDevices && { naming };
    const body = {
      ...lesson,
      ...namingFields,
      name,
      names: [...(names ?? [])],
      language: t.language,
    };
    const { code, token } = await request("POST /api/classes", { body });
    saveTaughtClass(code, token);
    navigate(`teach/${code}`);
  };
  return (
    <Page title={t("class-host")} layout="wide" toolbar={<GuideLink />}>
      <MyClasses preset={preset} />
      <LessonForm
        preset={preset}
        submitLabel={t("class-open")}
        disabled={names === null}
        onSubmit={createClass}
      >
        {(mode) => (
          <div class="stack">
            <section class="panel stack lobby-settings">
              <h2>{t("term-the-class")}</h2>
              <TextField
                label={t("term-class-name")}
                placeholder={t("term-class-name-hint")}
                value={name}
                onChange={setName}
              />
              {LESSON_MODES[mode].usesDevices && (
                <NamingChoice value={naming} onChange={setNaming} />
              )}
              <LanguageSelect />
            </section>
            <RosterImport isSelectable={LESSON_MODES[mode].usesDevices} onNames={setNames} />
          </div>
        )}
      </LessonForm>
    </Page>
  );
}
