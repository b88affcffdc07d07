// Selects a custom pack for a table or a class, from this device's packs or from a file.
import { useEffect } from "preact/hooks";
import { useAction } from "../../api/hooks";
import { readText } from "../../api/upload";
import { getPackName } from "../../games/shared/packs/contract";
import { getPrintPath } from "../../games/shared/print/contract";
import {
  addPackFile,
  type CustomPack,
  fetchPackText,
  listCustomPacks,
} from "../../storage/custom-packs";
import { ActionButton } from "../../ui/action-button";
import { Button } from "../../ui/button";
import { FileButton } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { ErrorText } from "../../ui/page";
import { getQueryParams, Link, navigate } from "../../ui/router";

export interface SelectedPack {
  name: string;
  /** Set if the pack is stored on this device. */
  id?: string;
  /** A promise, because the backend that decodes the pack may still be starting. */
  text: Promise<string>;
}

interface Props {
  game: string;
  pack: SelectedPack | undefined;
  onPack: (pack: SelectedPack | undefined) => void;
}

export function PackPicker({ game, pack, onPack }: Props) {
  const t = useTranslate();
  const { run, error } = useAction();
  const storedPacks = listCustomPacks(game);
  const selectPack = (selection: SelectedPack) => {
    onPack(selection);
    selection.text.catch(() => onPack(undefined));
    return run(() => selection.text);
  };
  const selectStoredPack = ({ id, pack: data }: CustomPack) =>
    selectPack({ id, name: getPackName(data, t), text: fetchPackText(data) });
  useEffect(() => {
    const requestedPack = storedPacks.find(({ id }) => id === getQueryParams().get("pack"));
    if (requestedPack) selectStoredPack(requestedPack);
  }, [game]);
  if (pack) {
    return (
      <Button icon="close" onClick={() => onPack(undefined)}>
        {t("own-pack-remove", { file: pack.name })}
      </Button>
    );
  }
  return (
    <>
      {storedPacks.map((storedPack) => (
        <Button key={storedPack.id} onClick={() => selectStoredPack(storedPack)}>
          {t("packs-use", { name: getPackName(storedPack.pack, t) })}
        </Button>
      ))}
      <Link to={`packs/${game}`} class="button" icon="pencil">
        {t("packs-make")}
      </Link>
      <FileButton
        label={t("own-pack")}
        onFile={(file) => selectPack({ name: file.name, text: readText(file) })}
      />
      <ErrorText error={error} />
    </>
  );
}

/** Links to the print page for `pack`. A pack from a file is first stored on this device. */
export function PrintLink({ game, pack, builtIn }: Omit<Props, "onPack"> & { builtIn: unknown }) {
  const t = useTranslate();
  if (!pack || pack.id) {
    return (
      <Link to={getPrintPath(game, pack?.id ?? builtIn)} class="button" icon="print">
        {t("paper-print")}
      </Link>
    );
  }
  const openPrintPage = async () =>
    navigate(getPrintPath(game, await addPackFile(game, await pack.text)));
  return (
    <ActionButton icon="print" action={openPrintPage}>
      {t("paper-print")}
    </ActionButton>
  );
}
