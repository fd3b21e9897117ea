// How the pages and their tests are checked. Types are checked by tsc: see tsconfig.json.
import js from "@eslint/js";
import globals from "globals";

// These build the site, in Node. The rest of src/site runs in the browser.
const BUILDERS = ["src/site/pack-game.js", "src/site/*/build.js"];

export default [
  { ignores: ["build*/", ".cache/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // A visitor's text stays text: it is never run, and never becomes markup.
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Use textContent, or make the elements.",
        })),
      ],
    },
  },
  { files: ["src/site/**"], ignores: BUILDERS, languageOptions: { globals: globals.browser } },
  { ignores: ["src/site/**"], languageOptions: { globals: globals.node } },
  { files: BUILDERS, languageOptions: { globals: globals.node } },
  // A test runs in Node, and hands functions to the page to run there.
  { files: ["tests/**"], languageOptions: { globals: globals.browser } },
];
