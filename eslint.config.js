import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "tests/fixtures"] },
  js.configs.recommended,
  // These are inlined as classic scripts, and each declares what it shares with the others.
  { files: ["www/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  {
    files: ["www/*.js"],
    rules: {
      "no-restricted-syntax": ["error", {
        selector: ":matches(ArrayPattern, ObjectPattern) AssignmentPattern > .right:not(Literal)",
        message: "trunk's minifier does not rename a name in a pattern's default, so the release would break.",
      }],
    },
  },
  { files: ["www/public/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // These run in Node, and hand some of their functions to the page.
  { files: ["tests/**", "benches/**", "scripts/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
