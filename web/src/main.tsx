import "./ui/theme.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./app/app";
import { getFragmentTokens } from "./app/private-link";
import { migrateLegacyGames } from "./storage/migrations/legacy-games";

migrateLegacyGames();

// Pasting a private link to the current page changes only the fragment, so force a reload.
addEventListener("hashchange", () => getFragmentTokens().length > 0 && location.reload());
const root = document.getElementById("app");
if (root) render(<App />, root);
