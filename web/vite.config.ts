// Builds the app as static files that work under any path, and offline.

import { type Plugin, defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** public/check-browser.js turns away older ones. */
const OLDEST_BROWSERS = ["chrome110", "firefox115", "safari16"];

/** The starts of the names of the maker's files, which a player never fetches. */
const MAKER = [
  "maker",
  "layout-worker",
  "fill-worker",
  "print-worker",
  "print-fonts",
  "crosshunt_wasm_layout",
  "crosshunt_wasm_fill",
  "crosshunt_wasm_print",
];
/** Those that even the maker fetches only when they are needed. app/offline.ts keeps them once it has. */
const ON_DEMAND = ["noto", "clue-data", "clue-worker", "crosshunt_wasm_clues"];
const startsWith = (starts: string[]): RegExp => new RegExp(`assets/(${starts.join("|")})`);
const isOfMaker = startsWith([...MAKER, ...ON_DEMAND]);

/** Lists the maker's files, for app/offline.ts. */
const listMakerFiles: Plugin = {
  name: "list-maker-files",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const names = Object.keys(bundle).filter((name) => startsWith(MAKER).test(name));
      this.emitFile({ type: "asset", fileName: "offline.json", source: JSON.stringify(names) });
    },
  },
};

export default defineConfig({
  base: "./",
  // The page's policy allows no data: address, so nothing is inlined.
  build: {
    target: OLDEST_BROWSERS,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licences.txt" },
  },
  worker: { format: "es" },
  plugins: [
    listMakerFiles,
    VitePWA({
      // app/updates.ts asks the player before it takes an update.
      registerType: "prompt",
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,woff2,svg,json}"],
        globIgnores: [...MAKER, ...ON_DEMAND].map((start) => `assets/${start}*`),
        runtimeCaching: [
          { urlPattern: isOfMaker, handler: "CacheFirst", options: { cacheName: "crosshunt-maker" } },
        ],
        clientsClaim: true,
        // Looking for an update then asks for just one file.
        inlineWorkboxRuntime: true,
        // Other pages may share the app's folder.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: "Crosshunt",
        short_name: "Crosshunt",
        description: "Find a hidden crossword by reasoning, every day.",
        background_color: "#fbf8f3",
        theme_color: "#fbf8f3",
        icons: [192, 512].flatMap((side) =>
          ["any", "maskable"].map((purpose) => ({
            src: `icon-${side}.png`,
            sizes: `${side}x${side}`,
            type: "image/png",
            purpose,
          })),
        ),
      },
    }),
  ],
});
