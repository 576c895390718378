import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { files: ["www/boot.js"], languageOptions: { globals: { ...globals.browser, wasm_bindgen: "readonly" } } },
  { files: ["www/public/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // These run in Node, and hand some of their functions to the page.
  { files: ["tests/**", "benches/**", "scripts/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
