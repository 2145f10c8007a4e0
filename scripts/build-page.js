// Builds the one-file page without a puzzle. The result is committed, so that `cargo build` needs no Node.js.

import { readFileSync, writeFileSync } from "node:fs";

import { build } from "vite";

export const BUILT_PAGE = "crates/formats/src/page/built.html";

/** @returns {Promise<string>} */
export async function builtPage() {
  const { output } = /** @type {import("vite").Rollup.RollupOutput} */ (
    await build({
      configFile: false,
      logLevel: "warn",
      build: {
        // The oldest that have dialogs. page.html turns away any others.
        target: ["chrome98", "firefox98", "safari15.4"],
        write: false,
        cssCodeSplit: false,
        modulePreload: false,
        rollupOptions: { input: "web/page/main.js" },
      },
    })
  );
  const [script, style] = output.map((file) =>
    String(file.type === "chunk" ? file.code : file.source).trim(),
  );
  return readFileSync("web/page/page.html", "utf8")
    .replace("/* style */", () => style)
    .replace("/* script */", () => script);
}

if (process.argv[1] === import.meta.filename) writeFileSync(BUILT_PAGE, await builtPage());
