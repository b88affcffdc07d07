// /packs/GAME lists this device's packs, and with ?pack=ID it edits one.
import "./packs.css";
import { RequestError } from "../../api/errors";
import { useAction, useAsync } from "../../api/hooks";
import { readText } from "../../api/upload";
import type { GameInfo } from "../../api/wire.generated";
import type { GameModule } from "../../games/contract";
import { GameLoader } from "../../games/game-loader";
import { getPackName } from "../../games/shared/packs/contract";
import {
  addPack,
  addPackFile,
  fetchBuiltInPacks,
  listCustomPacks,
  type PackData,
} from "../../storage/custom-packs";
import { Button } from "../../ui/button";
import { FileButton } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { importOrReload } from "../../ui/lazy";
import { ErrorText, LoadingPage, Page } from "../../ui/page";
import { getQueryParams, Link, navigate } from "../../ui/router";
import { Editor } from "./editor";

export function PacksPage({ info: { name: game } }: { info: GameInfo }) {
  return <GameLoader game={game}>{(module) => <Packs {...{ game, module }} />}</GameLoader>;
}

function Packs({ game, module }: { game: string; module: GameModule }) {
  const t = useTranslate();
  const load = () =>
    Promise.all([module.decks && importOrReload(module.decks()), fetchBuiltInPacks(game)]);
  const { data, error } = useAsync(load, [game]);
  if (!data) return <LoadingPage error={error} />;
  const [editorModule, builtInPacks] = data;
  const requestedId = getQueryParams().get("pack");
  const customPack = listCustomPacks(game).find(({ id }) => id === requestedId);
  if (customPack)
    return <Editor key={customPack.id} {...customPack} decks={editorModule?.decks(t) ?? []} />;
  const builtIn = Object.values(builtInPacks).reverse();
  return <PackList game={game} builtIn={builtIn} isPackMissing={requestedId !== null} />;
}

function PackList(props: { game: string; builtIn: PackData[]; isPackMissing: boolean }) {
  const t = useTranslate();
  const { game, builtIn, isPackMissing } = props;
  const { run, error } = useAction();
  const customPacks = listCustomPacks(game);
  const getEditorPath = (id: string) => `packs/${game}?pack=${id}`;
  const copyPack = (pack: PackData) => {
    const baseName = t("packs-copy", { name: getPackName(pack, t) });
    let name = baseName;
    for (let n = 2; customPacks.some((customPack) => customPack.pack.name === name); n++)
      name = `${baseName} ${n}`;
    navigate(getEditorPath(addPack({ ...pack, name })));
  };
  const openFile = async (file: File) =>
    navigate(getEditorPath(await addPackFile(game, await readText(file))));
  return (
    <Page title={t("packs-title", { game: t(`${game}-name`) })}>
      <ErrorText error={isPackMissing ? new RequestError("pack-elsewhere") : undefined} />
      {customPacks.length > 0 && (
        <section class="panel stack packs-shelf">
          <h2>{t("packs-mine")}</h2>
          {customPacks.map(({ id, pack }) => (
            <Link key={id} to={getEditorPath(id)} class="button" icon="pencil">
              {getPackName(pack, t)}
            </Link>
          ))}
        </section>
      )}
      <section class="panel stack">
        <h2>{t("packs-new")}</h2>
        {builtIn.map((pack, index) => (
          <Button key={index} variant="primary big" icon="plus" onClick={() => copyPack(pack)}>
            {getPackName(pack, t)}
          </Button>
        ))}
        <FileButton label={t("packs-open")} onFile={(file) => run(() => openFile(file))} />
        <ErrorText error={error} />
      </section>
    </Page>
  );
}
