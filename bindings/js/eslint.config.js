import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  // The package may use only what both Node and browsers have.
  { files: ["src/**"], languageOptions: { ecmaVersion: 2022, globals: globals["shared-node-browser"] } },
  { ignores: ["src/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
