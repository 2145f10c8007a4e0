import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["target", "web/dist", "web/engine"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["web/**/*.{ts,tsx}"] })),
  { languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "bench/**", "scripts/**"], languageOptions: { globals: globals.node } },
];
