// The form that imports a roster from a file or pasted text.
import "./roster-import.css";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../../api/client";
import { useAsync } from "../../../api/hooks";
import { readBase64 } from "../../../api/upload";
import { Button } from "../../../ui/button";
import { FileButton } from "../../../ui/fields";
import { useTranslate } from "../../../ui/i18n";
import { ErrorText } from "../../../ui/page";
import { ParserOptions, type ParserOverrides } from "./parser-options";
import { getIncludedNames, NO_EDITS, type RosterEdits, RosterPreview } from "./roster-preview";

const DEBOUNCE_SECONDS = 0.4;

interface RosterSource {
  file: File | null;
  text: string;
  overrides: ParserOverrides;
}

const EMPTY_SOURCE: RosterSource = { file: null, text: "", overrides: {} };

async function parseRoster({ file, text, overrides }: RosterSource) {
  // A Blob encodes text as UTF-8. The byte order mark declares that, so the backend need not guess.
  const content = await readBase64(file ?? new Blob(["\ufeff", text]));
  const body = { file: content, ...overrides };
  return { file, roster: await request("POST /api/rosters", { body }) };
}

interface Props {
  /** Whether pupils will select these names on their own devices. */
  isSelectable?: boolean;
  /** Receives the previewed names, or null while the roster is loading or invalid. */
  onNames(names: readonly string[] | null): void;
}

export function RosterImport({ isSelectable, onNames }: Props) {
  const t = useTranslate();
  const [inputText, setInputText] = useState("");
  const [source, setSource] = useState(EMPTY_SOURCE);
  const [edits, setEdits] = useState<RosterEdits>(NO_EDITS);
  useEffect(() => {
    if (inputText === source.text) return;
    const applyInput = () => setSource({ ...EMPTY_SOURCE, text: inputText });
    const timer = setTimeout(applyInput, DEBOUNCE_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [inputText, source.text]);

  const isEmpty = !source.file && !source.text.trim();
  const { data, isStale, error } = useAsync(
    async () => (isEmpty ? null : parseRoster(source)),
    [source],
  );
  // Keep the previous result while reloading, so that the active control keeps focus.
  const roster = !isEmpty && data?.file === source.file ? data.roster : undefined;
  const isUpToDate = inputText === source.text && (isEmpty || (!!data && !isStale));
  useEffect(() => {
    const names = roster ? getIncludedNames(roster.entries, edits) : [];
    onNames(isUpToDate && (isEmpty || names?.length) ? names : null);
  }, [isUpToDate, isEmpty, roster, edits]);

  const resetSource = (file: File | null) => {
    setSource({ file, text: inputText, overrides: {} });
    setEdits(NO_EDITS);
  };
  const setOverrides = (overrides: ParserOverrides) => setSource({ ...source, overrides });
  return (
    <section class="panel stack class-list">
      <h2>{t("class-list")}</h2>
      {source.file ? (
        <Button icon="close" onClick={() => resetSource(null)}>
          {t("own-pack-remove", { file: source.file.name })}
        </Button>
      ) : (
        <>
          <label class="field">
            <span class="soft">
              {t(isSelectable ? "class-list-paste" : "class-list-paste-register")}
            </span>
            <textarea
              class="input"
              rows={4}
              value={inputText}
              onInput={({ currentTarget }) => setInputText(currentTarget.value)}
            />
          </label>
          <FileButton label={t("class-list-upload")} onFile={resetSource} />
        </>
      )}
      <ErrorText error={error} />
      {error && Object.keys(source.overrides).length > 0 && (
        <Button icon="again" onClick={() => setOverrides({})}>
          {t("roster-undo-picks")}
        </Button>
      )}
      {roster && (
        <>
          <ParserOptions
            roster={roster}
            overrides={source.overrides}
            isFile={!!source.file}
            onChange={setOverrides}
          />
          {roster.column !== null && (
            <RosterPreview entries={roster.entries} edits={edits} onEdit={setEdits} />
          )}
        </>
      )}
    </section>
  );
}
