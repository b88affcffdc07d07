// The same rules, with `#transport` and `#location` resolved as in the browser edition.
import config from "./.dependency-cruiser.mjs";

config.options.enhancedResolveOptions.conditionNames.push("browser-host");

export default config;
