import { defineConfig } from "vite";

/** Bundles the commands that run under Node, which cannot read TypeScript. */
export default defineConfig({
  cacheDir: ".cache/vite",
  publicDir: false,
  ssr: { noExternal: true, external: ["playwright-core", "puppeteer-core", "vite"] },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist-cli",
    rolldownOptions: {
      input: {
        main: "src/cli/main.ts",
        bench: "bench/corpus.ts",
        "bench-assistant": "bench/assistant.ts",
        "bench-scaling": "bench/scaling.ts",
        "bench-visits": "bench/visits.ts",
        classroom: "scripts/classroom.ts",
        firefox: "scripts/browsers/firefox.ts",
        webkit: "scripts/browsers/webkit.ts",
      },
      // All at one depth, so that each finds the app's build in the same place.
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
