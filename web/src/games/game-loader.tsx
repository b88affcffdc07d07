import type { ComponentChildren } from "preact";
import { language, loadTranslations, TranslateContext } from "../ui/i18n";
import { Lazy } from "../ui/lazy";
import { loadGame } from ".";
import type { GameModule } from "./contract";

interface Props {
  game: string;
  children: (module: GameModule) => ComponentChildren;
}

/** Loads the module and messages of `game`. `children` stay mounted when the language changes. */
export function GameLoader({ game, children }: Props) {
  const locale = language.value;
  const load = () => Promise.all([loadGame(game), loadTranslations(locale, game)]);
  return (
    <Lazy page load={load} deps={[game, locale]}>
      {([module, t]) => <TranslateContext value={t}>{children(module)}</TranslateContext>}
    </Lazy>
  );
}
