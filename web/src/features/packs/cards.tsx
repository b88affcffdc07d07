// One deck in the pack editor: print previews of its cards, and the dialog that edits one.
import "../print/sheets.css";
import { useErrorBoundary, useState } from "preact/hooks";
import type { AnyDeck, FieldPath } from "../../games/shared/packs/contract";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useTranslate } from "../../ui/i18n";
import { withNativeSymbols } from "../../ui/money";
import { filterIssues, getListAt, getValueAt, setValueAt } from "./draft";
import { type EditorState, Fields } from "./form";

interface Props {
  editor: EditorState;
  deck: AnyDeck;
  /** The index of the card being edited. */
  openIndex: number | null;
  onOpen: (index: number | null) => void;
}

export function Cards({ editor, deck, openIndex, onOpen }: Props) {
  const t = useTranslate();
  const [removed, setRemoved] = useState<{ index: number; card: unknown }>();
  const cards = getListAt(editor.pack, [deck.key]);
  const setCards = (next: unknown[]) => editor.set([deck.key], next);
  const card = openIndex === null ? undefined : cards[openIndex];
  /** Regenerate a card's text when its rule changes, unless the author has written custom text. */
  const syncCardText = (before: unknown, after: unknown) => {
    const getRuleText = (item: unknown) => withNativeSymbols(() => deck.describeRule?.(item) ?? "");
    const hasCustomText = typeof getValueAt(after, ["text"]) === "string";
    if (!deck.describeRule || hasCustomText) return after;
    if (before && getRuleText(before) === getRuleText(after)) return after;
    return setValueAt(after, ["text"], { [t.language]: getRuleText(after) || "–" });
  };
  const set = (path: FieldPath, value: unknown) =>
    editor.set(path.slice(0, 2), syncCardText(card, setValueAt(card, path.slice(2), value)));
  const addCard = () => {
    setCards([...cards, syncCardText(null, deck.fresh?.(cards))]);
    onOpen(cards.length);
  };
  const removeCard = (index: number) => {
    setRemoved({ index, card });
    setCards(cards.filter((_, otherIndex) => otherIndex !== index));
    onOpen(null);
  };
  const restoreCard = ({ index, card }: { index: number; card: unknown }) => {
    setCards([...cards.slice(0, index), card, ...cards.slice(index)]);
    setRemoved(undefined);
  };
  return (
    <>
      <ul class="plain-list packs-cards">
        {cards.map((item, index) => (
          <li key={index}>
            <button type="button" class="packs-card" onClick={() => onOpen(index)}>
              <CardFace key={JSON.stringify(item)} deck={deck} card={item} />
              <span class="unseen">{deck.title(item)}</span>
              {filterIssues(editor.issues, [deck.key, index]).length > 0 && (
                <b class="packs-flag">{t("packs-fix")}</b>
              )}
            </button>
          </li>
        ))}
      </ul>
      <div class="row centred">
        {deck.fresh && (
          <Button icon="plus" onClick={addCard}>
            {t("packs-add")}
          </Button>
        )}
        {removed && (
          <Button icon="again" onClick={() => restoreCard(removed)}>
            {t("packs-undo")}
          </Button>
        )}
      </div>
      {openIndex !== null && card !== undefined && (
        <Dialog wide title={deck.title(card)} onClose={() => onOpen(null)}>
          <div class="packs-editing">
            <CardFace key={JSON.stringify(card)} deck={deck} card={card} />
            <div class="stack">
              <Fields
                editor={{ ...editor, set }}
                parentPath={[deck.key, openIndex]}
                fields={deck.fields}
              />
              {deck.describeRule && (
                <p class="soft">{t("packs-does", { rule: deck.describeRule(card) })}</p>
              )}
              <Button variant="primary big" icon="check" onClick={() => onOpen(null)}>
                {t("packs-done")}
              </Button>
              {deck.fresh && (
                <Button variant="danger" onClick={() => removeCard(openIndex)}>
                  {t("packs-remove")}
                </Button>
              )}
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Renders blank if an incomplete card, such as one with −3 cups, throws during rendering. */
function CardFace({ deck, card }: { deck: AnyDeck; card: unknown }) {
  const [failed] = useErrorBoundary();
  const [width, height] = deck.size;
  return (
    <div class="packs-face" style={{ "--width": width, "--height": height }} aria-hidden="true">
      <div class="print-face">{!failed && deck.face(card)}</div>
    </div>
  );
}
