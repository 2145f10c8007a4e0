// Builds the one-file page without a puzzle. The result is committed, so that `cargo build` needs no Node.js.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";

import { build } from "vite";

const [STARTS, BUILT] = ["web/page/starts", "crates/formats/src/page/built"];

/** @type {(input: string) => Promise<string[]>} The script, and the style. */
async function bundle(input) {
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
        rollupOptions: { input },
      },
    })
  );
  return output.map((file) => String(file.type === "chunk" ? file.code : file.source).trim());
}

/** @type {(name: string, script: string) => string} */
function withLicenceOf(name, script) {
  return `/* This script includes ${name}.\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}*/\n${script}`;
}

/**
 * The text of each file, by its path: the page with its style, a script for each rule set, and one for homework.
 * @returns {Promise<Map<string, string>>}
 */
export async function builtFiles() {
  const [files, page] = [new Map(), readFileSync("web/page/page.html", "utf8")];
  for (const name of readdirSync(STARTS)) {
    const [script, style] = await bundle(`${STARTS}/${name}`);
    files.set(`${BUILT}/${name}.txt`, name === "homework.js" ? withLicenceOf("uqr", script) : script);
    if (style)
      files.set(
        `${BUILT}/page.html`,
        page.replace("/* style */", () => style),
      );
  }
  return files;
}

if (process.argv[1] === import.meta.filename)
  for (const [path, text] of await builtFiles()) writeFileSync(path, text);
