import { existsSync } from "node:fs";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  cacheDir: ".cache/vite",
  plugins: [react()],
  worker: { format: "es" },
  // These find their own .wasm files, which pre-bundling would move them away from.
  optimizeDeps: { exclude: ["pyodide", "onnxruntime-web"] },
  build: {
    target: "es2023",
    reportCompressedSize: false,
    chunkSizeWarningLimit: 4000,
    rolldownOptions: { input: ["index.html", "headless.html"].filter((page) => existsSync(page)) },
  },
});
