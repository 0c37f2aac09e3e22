import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { offline } from "./scripts/offline.ts";
import { runtimeAssets } from "./scripts/runtime-assets.ts";

export default defineConfig({
  base: "./",
  cacheDir: ".cache/vite",
  plugins: [react(), runtimeAssets(), offline()],
  worker: { format: "es" },
  // These find their own .wasm files, which pre-bundling would move them away from.
  optimizeDeps: { exclude: ["pyodide", "onnxruntime-web"] },
  build: {
    target: "es2023",
    reportCompressedSize: false,
    chunkSizeWarningLimit: 4000,
    rolldownOptions: { input: ["index.html", "headless.html"] },
  },
});
