// Serves and emits what the sandbox loads from `runtime/`: Pyodide, the package source and its address.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin, type Rolldown } from "vite";
import { packageSource, packageSourceHandler, sendFile } from "../src/sandbox/package-server.ts";
import { PYODIDE_VERSION, RUNTIME_FILES } from "../src/sandbox/protocol.ts";
import { stdlibWithBytecode } from "./stdlib-bytecode.ts";

export { packageSourceHandler };

const WORKER_MODULE = "virtual:sandbox-worker";
const WORKER_ENTRY = fileURLToPath(new URL("../src/sandbox/worker/main.ts", import.meta.url));

const require = createRequire(import.meta.url);
const pyodideFolder = dirname(require.resolve("pyodide/package.json"));

const pyodideFiles = RUNTIME_FILES.map((name) => ({
  fileName: `runtime/pyodide-${PYODIDE_VERSION}/${name}`,
  locate: name === "python_stdlib.zip" ? stdlibWithBytecode : async () => join(pyodideFolder, name),
}));

/** The worker starts from a blob: URL and can import nothing, so it is one bundle even in development. */
async function bundleWorker(): Promise<Rolldown.OutputChunk> {
  const [result] = (await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: { write: false, target: "es2023", lib: { entry: WORKER_ENTRY, formats: ["iife"], name: "worker" } },
  })) as [Rolldown.RolldownOutput];
  return result.output[0];
}

export function runtimeAssets(): Plugin {
  return {
    name: "understudy-runtime-assets",
    config: () => ({ optimizeDeps: { include: ["idb", "zod/mini"] } }),
    resolveId: (id) => (id === WORKER_MODULE ? `\0${id}` : null),
    async load(id) {
      if (id !== `\0${WORKER_MODULE}`) return null;
      const { code, moduleIds } = await bundleWorker();
      for (const file of moduleIds.filter((file) => file.endsWith(".ts"))) this.addWatchFile(file);
      return `export default ${JSON.stringify(code)};`;
    },
    configureServer({ middlewares }) {
      middlewares.use(packageSourceHandler());
      middlewares.use((request, response, next) => {
        const file = pyodideFiles.find(({ fileName }) => request.url?.endsWith(`/${fileName}`));
        if (file) file.locate().then((path) => sendFile(response, path), next);
        else next();
      });
    },
    configurePreviewServer({ middlewares }) {
      middlewares.use(packageSourceHandler());
    },
    async generateBundle() {
      const emit = (fileName: string, source: string | Uint8Array) =>
        this.emitFile({ type: "asset", fileName, source });
      for (const { fileName, locate } of pyodideFiles) emit(fileName, readFileSync(await locate()));
      const { address, folder } = packageSource();
      emit("runtime/package-source.json", JSON.stringify(address));
      if (!folder) return;
      for (const entry of readdirSync(folder, { withFileTypes: true }).filter((entry) => !entry.isDirectory())) {
        emit(`runtime/packages/${entry.name}`, readFileSync(join(folder, entry.name)));
      }
    },
  };
}
