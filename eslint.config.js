import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["assets/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "tools/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
