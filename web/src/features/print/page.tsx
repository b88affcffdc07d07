// The page /print/GAME. Its query parameters are only=slips,notes, players=6, pack=NAME, reuse=1
// and backs=1. With class=CODE, it links back to that class's lesson.
import "./paper.css";
import "./page.css";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { toHref } from "#location";
import { RequestError } from "../../api/errors";
import { useAsync } from "../../api/hooks";
import type { GameInfo } from "../../api/wire.generated";
import { GAMES } from "../../games";
import { GameLoader } from "../../games/game-loader";
import { getPackName } from "../../games/shared/packs/contract";
import { PARTS, type Paper, type Part } from "../../games/shared/print/contract";
import { StoredSignal } from "../../platform/stored-signal";
import {
  fetchBuiltInPacks,
  fetchPackText,
  listCustomPacks,
  type PackData,
} from "../../storage/custom-packs";
import { taughtClasses } from "../../storage/device";
import { Button } from "../../ui/button";
import { Choice, ChoiceGroup, Select, Switch } from "../../ui/fields";
import { useTranslate } from "../../ui/i18n";
import { Lazy } from "../../ui/lazy";
import { MoneyChoice } from "../../ui/money-choice";
import { ErrorText, Page } from "../../ui/page";
import { getQueryParams, Link } from "../../ui/router";
import { hasBacks, interleaveBacks, paginatePieces } from "./layout";
import { Sheets } from "./sheets";

const DEFAULT_PLAYER_COUNT = 4;
const LETTER_REGIONS = /-(US|CA|MX|CL|CO|CR|DO|GT|NI|PA|PH|PR|SV|VE)$/i;

const DEFAULT_PAPER_SIZE = LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";

const paperSize = new StoredSignal("paper", v.string(), DEFAULT_PAPER_SIZE);
const paperInk = new StoredSignal("ink", v.string(), "colour");

type Packs = Record<string, PackData>;

export function PrintPage({ info }: { info: GameInfo }) {
  const load = async () => {
    const loadPaper = GAMES[info.name]?.paper;
    if (!loadPaper) throw new RequestError("not-found");
    const [{ paper }, packs] = await Promise.all([loadPaper(), fetchBuiltInPacks(info.name)]);
    return { info, paper: paper as Paper<unknown>, packs };
  };
  const form = (
    <Lazy page load={load} deps={[info.name]}>
      {(props) => <PrintForm {...props} />}
    </Lazy>
  );
  return <GameLoader game={info.name}>{() => form}</GameLoader>;
}

function PrintForm(props: { info: GameInfo; paper: Paper<unknown>; packs: Packs }) {
  const t = useTranslate();
  const { info, paper, packs } = props;
  const game = info.name;
  const [query, setQuery] = useState(getQueryParams);
  const setParameter = (name: string, value: string) => {
    query.set(name, value);
    history.replaceState(null, "", toHref(`print/${game}?${query}`));
    setQuery(getQueryParams());
  };
  const [size, ink] = [paperSize.value, paperInk.value];
  const requestedPlayerCount = Number(query.get("players")) || DEFAULT_PLAYER_COUNT;
  const players =
    info.players.find((count) => count >= requestedPlayerCount) ?? Math.max(...info.players);
  const customPacks = listCustomPacks(game);
  const allPacks: Packs = {
    ...packs,
    ...Object.fromEntries(customPacks.map(({ id, pack }) => [id, pack])),
  };
  const name = query.get("pack") || (info.packs.at(-1) ?? "");
  const pack = Object.hasOwn(allPacks, name) ? allPacks[name] : undefined;
  const validatePack = async () => {
    if (name && !pack) throw new RequestError("pack-elsewhere");
    if (pack && !packs[name]) await fetchPackText(pack);
    return name;
  };
  const { data: validatedName, error } = useAsync(validatePack, [name]);
  const reuse = query.get("reuse") === "1";
  const options = Object.fromEntries(
    info.options.map((option) => [
      option.name,
      option.values.find((value) => String(value) === query.get(option.name)) ?? option.default,
    ]),
  );
  const pieces = validatedName === name ? paper({ game, pack, players, options, reuse, t }) : [];
  const availableParts = PARTS.filter((part) => pieces.some((group) => group.part === part));
  const parts = availableParts.filter(
    (part) => query.get("only")?.split(",").includes(part) ?? true,
  );
  const fronts = paginatePieces(pieces.filter(({ part }) => parts.includes(part)));
  const backs = query.get("backs") === "1" && fronts.some(hasBacks);
  const sheets = backs ? interleaveBacks(fronts) : fronts;
  const selectPart = (part: Part, isSelected: boolean) =>
    setParameter(
      "only",
      String(isSelected ? [...parts, part] : parts.filter((item) => item !== part)),
    );
  const taughtClass = taughtClasses.value.find(({ code }) => code === query.get("class"));
  return (
    <Page title={t("paper-title", { game: t(`${game}-name`) })} layout="wide">
      {taughtClass && (
        <div class="row">
          <Link to={`teach/${taughtClass.code}`} class="button" icon="back">
            {t("paper-to-lesson")}
          </Link>
        </div>
      )}
      <div class="print-order panel">
        <div class="stack">
          <Choice
            label={t("paper-players")}
            value={players}
            values={info.players}
            onChange={(count) => setParameter("players", String(count))}
          />
          <Choice
            label={t("paper-size")}
            value={size}
            values={["a4", "letter"]}
            text={(option) => t(`paper-size-${option}`)}
            onChange={(option) => paperSize.set(option)}
          />
          <Choice
            label={t("paper-ink")}
            value={ink}
            values={["colour", "saving"]}
            text={(option) => t(`paper-ink-${option}`)}
            onChange={(option) => paperInk.set(option)}
          />
          {info.has_pack && (
            <>
              <Select
                label={t("pack-cards")}
                value={name}
                values={[...(pack ? [] : [name]), ...Object.keys(allPacks)]}
                text={(option) => (allPacks[option] ? getPackName(allPacks[option], t) : "")}
                onChange={(option) => setParameter("pack", option)}
              />
              <ErrorText error={error} />
              <MoneyChoice />
            </>
          )}
        </div>
        <div class="stack">
          <ChoiceGroup label={t("paper-parts")}>
            {availableParts.map((part) => (
              <Switch
                key={part}
                label={t(`paper-part-${part}`)}
                value={parts.includes(part)}
                onChange={(on) => selectPart(part, on)}
              />
            ))}
            {fronts.some(hasBacks) && (
              <Switch
                label={t("paper-backs")}
                value={backs}
                onChange={(on) => setParameter("backs", on ? "1" : "0")}
              />
            )}
            {parts.includes("slips") && (
              <Switch
                label={t("paper-reuse")}
                value={reuse}
                onChange={(on) => setParameter("reuse", on ? "1" : "0")}
              />
            )}
          </ChoiceGroup>
          <Button
            variant="primary big"
            icon="print"
            inactive={!sheets.length}
            onClick={() => print()}
          >
            {t("paper-pages", { count: sheets.length })}
          </Button>
          {pack && <p class="soft">{t(backs ? "paper-advice-backs" : "paper-advice")}</p>}
        </div>
      </div>
      <div class={`paper print-sheets print-${size} print-${ink}`}>
        <Sheets sheets={sheets} title={pack ? t.card(pack.name) : t(`${game}-name`)} />
      </div>
    </Page>
  );
}
