import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["page/dist", "page/api/types.ts"] },
  js.configs.recommended,
  {
    files: ["page/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "no-restricted-syntax": [
        "error",
        {
          selector: "Program > VariableDeclaration[kind='let'], Program > * > VariableDeclarator > :matches(CallExpression[callee.name='signal'], NewExpression)",
          message: "State belongs to a screen, a school or the session, so that it ends with them.",
        },
      ],
    },
  },
  // A worker holds one program for its life.
  { files: ["page/hosts/worker.ts"], rules: { "no-restricted-syntax": "off" } },
  {
    files: ["tests/**", "tools/**", "benches/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
