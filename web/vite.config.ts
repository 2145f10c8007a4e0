// Builds the app as static files that work under any path, and offline.

import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  base: "./",
  // The page's policy allows no data: address, so nothing is inlined.
  build: { assetsInlineLimit: 0, license: { fileName: "licences.txt" } },
  plugins: [
    VitePWA({
      // main.tsx asks the player before it takes an update.
      registerType: "prompt",
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,woff2,svg}"],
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
