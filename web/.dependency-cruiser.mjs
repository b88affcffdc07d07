// The client's import rules, which apply to type-only and dynamic imports too.

/** Each directory of src/ may import only from those after it. */
const LAYERS = ["app", "features", "games", "ui", "storage", "api", "platform"];

/** Each directory of src/features/ may import only from those after it. */
const FEATURES = [
  "classroom",
  "sessions",
  "library",
  "setup",
  "progress",
  "table",
  "puzzles",
  "packs",
  "review",
  "exercises",
  "save-file",
  "profiles",
  "print",
];

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

function forbidUpwardImports(name, parent, directories) {
  const match = (names) => `^${parent}/(${names.join("|")})/`;
  return [
    forbid(`${name}-is-not-listed`, { path: `^${parent}/[^/]+/`, pathNot: match(directories) }, {}),
    ...directories.map((directory, index) =>
      forbid(
        `${name}-order`,
        { path: match([directory]) },
        { path: `^${parent}/[^/]+/`, pathNot: match(directories.slice(index)) },
      ),
    ),
  ];
}

const GAME = "^src/games/(?!shared/)([^/]+)/";

export default {
  forbidden: [
    forbid("no-cycle", {}, { circular: true }),
    forbid("no-unresolved-import", {}, { couldNotResolve: true }),
    ...forbidUpwardImports("layer", "src", LAYERS),
    ...forbidUpwardImports("feature", "src/features", FEATURES),
    forbid("games-are-independent", { path: GAME }, { path: GAME, pathNot: "^src/games/$1/" }),
    forbid(
      "only-the-registry-imports-a-game",
      { pathNot: [GAME, "^src/games/index"] },
      { path: GAME },
    ),
    forbid(
      "only-the-browser-edition-imports-its-host",
      { pathNot: "^src/(app/browser-edition|platform/browser-host)/" },
      { path: "^src/platform/browser-host/", dependencyTypesNot: ["aliased-subpath-import"] },
    ),
    forbid(
      "only-api-uses-the-transport",
      { pathNot: "^src/(api|platform|app/browser-edition)/" },
      { path: "transport\\.ts$" },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: "node_modules",
    exclude: "\\.test\\.tsx?$",
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
