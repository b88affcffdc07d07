// The editor for one custom pack.
import { useState } from "preact/hooks";
import { useAction } from "../../api/hooks";
import { type AnyDeck, getPackName } from "../../games/shared/packs/contract";
import { getPrintPath } from "../../games/shared/print/contract";
import { downloadFile, toFileName } from "../../platform/download";
import { type CustomPack, deletePack, fetchPackText, savePack } from "../../storage/custom-packs";
import { Button } from "../../ui/button";
import { Confirm } from "../../ui/dialog";
import { Choice } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { MoneyChoice } from "../../ui/money-choice";
import { ErrorText, Page } from "../../ui/page";
import { navigate } from "../../ui/router";
import { Cards } from "./cards";
import {
  filterIssues,
  findIssue,
  formatIssue,
  getListAt,
  setValueAt,
  useValidation,
} from "./draft";
import { type EditorState, Fields } from "./form";

export function Editor({ id, pack, decks }: CustomPack & { decks: readonly AnyDeck[] }) {
  const t = useTranslate();
  const { game } = pack;
  const [isSaved, setIsSaved] = useState(true);
  const [selection, setSelection] = useState({ deck: decks[0]?.key, card: null as number | null });
  const [isDeleting, setIsDeleting] = useState(false);
  const { data: validation, error: validationError } = useValidation(pack);
  const { run, busy, error } = useAction();
  const issues = validation?.flaws ?? [];
  const editor: EditorState = {
    ...{ pack, issues },
    set: (path, value) => setIsSaved(savePack(id, setValueAt(pack, path, value))),
  };
  const deck = decks.find(({ key }) => key === selection.deck);
  const name = getPackName(pack, t);
  /** Validate again before `action`, because the displayed result may be stale. */
  const getValidatedProps = (action: (text: string) => void) => ({
    inactive: busy,
    onClick: () => run(async () => action(await fetchPackText(pack))),
  });
  const playProps = getValidatedProps(() => navigate(`new/${game}?pack=${id}`));
  const printProps = getValidatedProps(() => navigate(getPrintPath(game, id)));
  const saveProps = getValidatedProps((text) => downloadFile(toFileName(name, "toml"), text));

  return (
    <Page title={t("packs-title", { game: t(`${game}-name`) })} layout="wide">
      <div class="panel packs-top">
        <div class="stack">
          <Fields
            editor={editor}
            parentPath={[]}
            fields={[{ key: "name", kind: "text", label: t("packs-pack-name") }]}
          />
          <MoneyChoice />
        </div>
        <div class="stack">
          <div class="row">
            <Button variant="go" icon="play" {...playProps}>
              {t("play")}
            </Button>
            <Button icon="print" {...printProps}>
              {t("paper-print")}
            </Button>
            <Button icon="download" {...saveProps}>
              {t("packs-save")}
            </Button>
          </div>
          <p class={isSaved ? "soft" : "problem"} role="status">
            {t(isSaved ? "packs-kept" : "packs-not-kept")}
          </p>
          <ErrorText error={error?.code === "pack-unfinished" ? undefined : error} />
          <ErrorText error={validationError} />
          {validation?.caution && <p>{formatIssue(validation.caution, t)}</p>}
          <IssueList
            {...{ editor, decks }}
            onSelect={(deck, card) => setSelection({ deck, card })}
          />
        </div>
      </div>
      <div class="panel stack">
        <Choice
          label={t("pack-cards")}
          value={selection.deck}
          values={decks.map(({ key }) => key)}
          text={(key) => decks.find((item) => item.key === key)?.label ?? ""}
          onChange={(key) => setSelection({ deck: key, card: null })}
        />
        {deck && (
          <Cards
            key={deck.key}
            {...{ editor, deck }}
            openIndex={selection.card}
            onOpen={(card) => setSelection({ deck: deck.key, card })}
          />
        )}
      </div>
      <div class="row centred">
        <Button icon="back" onClick={() => navigate(`packs/${game}`)}>
          {t("packs-mine")}
        </Button>
        <Button variant="danger" onClick={() => setIsDeleting(true)}>
          {t("packs-delete")}
        </Button>
      </div>
      {isDeleting && (
        <Confirm
          action={t("packs-delete")}
          text={t("packs-delete-text", { name })}
          onClose={() => setIsDeleting(false)}
          onConfirm={() => {
            navigate(`packs/${game}`, { replace: true });
            deletePack(id);
          }}
        />
      )}
    </Page>
  );
}

type IssueLink = { key: string; index: number | null; text: string };

interface IssueListProps {
  editor: EditorState;
  decks: readonly AnyDeck[];
  onSelect: (deck: string, card: number | null) => void;
}

/** Links to each invalid card, across all decks. */
function IssueList({ editor: { pack, issues }, decks, onSelect }: IssueListProps) {
  const t = useTranslate();
  const packIssue = findIssue(issues, []);
  const links = decks.flatMap(({ key, label, title }): IssueLink[] => {
    const issue = findIssue(issues, [key]);
    const cards = getListAt(pack, [key]).flatMap((card, index): IssueLink[] =>
      filterIssues(issues, [key, index]).length ? [{ key, index, text: title(card) }] : [],
    );
    return issue ? [{ key, index: null, text: `${label}: ${formatIssue(issue, t)}` }] : cards;
  });
  return (
    <div class="row packs-flaws" role="status">
      {issues.length > 0 && <p class="problem">{t("packs-flawed")}</p>}
      {packIssue && <p>{formatIssue(packIssue, t)}</p>}
      {findIssue(issues, ["name"]) && <p>{t("packs-pack-name")}</p>}
      {links.map(({ key, index, text }) => (
        <Button key={`${key} ${index}`} variant="danger" onClick={() => onSelect(key, index)}>
          {text}
        </Button>
      ))}
    </div>
  );
}
