import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** The web app manifest, and the service worker with the list of the build's files. */
export function offline(): Plugin[] {
  let outDir = "";
  const integrity = (url: string) =>
    `sha256-${createHash("sha256")
      .update(readFileSync(join(outDir, url)))
      .digest("base64")}`;
  return [
    {
      name: "understudy:offline",
      apply: "build",
      configResolved(config) {
        outDir = config.build.outDir;
      },
      // The app's page alone: its link to the manifest is what turns offline use on.
      transformIndexHtml: (_, { path }) =>
        path === "/index.html"
          ? [{ tag: "link", attrs: { rel: "manifest", href: "./app.webmanifest" }, injectTo: "head" }]
          : [],
    },
    ...VitePWA({
      strategies: "injectManifest",
      srcDir: "src/service",
      filename: "service-worker.ts",
      injectRegister: false,
      manifest: false,
      injectManifest: {
        rollupFormat: "iife",
        buildPlugins: { vite: [{ name: "understudy:quiet", config: () => ({ logLevel: "warn" }) }] },
        globPatterns: ["**/*"],
        // Packages are stored as they are used.
        globIgnores: ["runtime/packages/**", "runtime/package-source.json", "service-worker.js"],
        // Cloudflare Pages takes no larger file, and the build fails on one.
        maximumFileSizeToCacheInBytes: 25 * 2 ** 20,
        manifestTransforms: [
          (entries) => ({ manifest: entries.map((entry) => ({ ...entry, integrity: integrity(entry.url) })) }),
        ],
      },
    }),
  ];
}
