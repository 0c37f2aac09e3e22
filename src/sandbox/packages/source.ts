import * as z from "zod/mini";
import { download, downloadJson, runtimeUrl, sha256 } from "../download";
import type { Wheel } from "../protocol";
import { COMPANIONS, FROM_INDEX } from "./tables";

/** After a failure, the source is left alone for this long, so that one completion sees one state of affairs. */
const RETRY_MS = 60_000;

const addressSchema = z.object({
  /** A folder with a pyodide-lock.json. */
  packages: z.nullable(z.string()),
  /** The JSON API of a package index. */
  index: z.nullable(z.string()),
});
export type SourceAddress = z.infer<typeof addressSchema>;

const lockSchema = z.object({
  packages: z.record(
    z.string(),
    z.object({
      name: z.string(),
      file_name: z.string(),
      install_dir: z.string(),
      sha256: z.string(),
      imports: z.array(z.string()),
      depends: z.array(z.string()),
    }),
  ),
});

const releaseSchema = z.object({
  urls: z.array(z.object({ filename: z.string(), url: z.string(), digests: z.object({ sha256: z.string() }) })),
});

export interface Package {
  /** Normalised. */
  name: string;
  /** As its authors write it. */
  title: string;
  imports: string[];
  depends: string[];
  installDir: string;
  locate(): Promise<{ url: URL; fileName: string; sha256: string }>;
}

interface Catalogue {
  byName: Map<string, Package>;
  byModule: Map<string, Package>;
}

const normalise = (name: string) => name.toLowerCase().replace(/[-_.]+/g, "-");
const reason = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Knows which package provides a module, and fetches its files on the page's side of the frame. */
export class PackageSource {
  readonly #onProblem: (problem: string | null) => void;
  readonly #address: SourceAddress | undefined;
  readonly #failedAt = new Map<string, number>();
  #catalogue: Promise<Catalogue> | null = null;
  #unreachableAt: number | null = null;

  constructor(onProblem: (problem: string | null) => void, address?: SourceAddress) {
    this.#onProblem = onProblem;
    this.#address = address;
  }

  /** The package for each of these top-level modules that has one. */
  async find(modules: string[]): Promise<Map<string, Package>> {
    const found = new Map<string, Package>();
    for (const module of modules) {
      const provider = (await this.#open()).byModule.get(module);
      if (provider) found.set(module, provider);
    }
    return found;
  }

  /** Each package comes after those that it depends on. */
  async withDependencies(root: Package): Promise<Package[]> {
    const { byName } = await this.#open();
    const seen = new Set<Package>();
    const visit = (item: Package | undefined): Package[] => {
      if (!item || seen.has(item)) return [];
      seen.add(item);
      const names = [...item.depends, ...(COMPANIONS[item.name] ?? [])];
      return [...names.flatMap((name) => visit(byName.get(normalise(name)))), item];
    };
    return visit(root);
  }

  fetch(packages: Package[], onProgress: (loaded: number) => void): Promise<Wheel[]> {
    let loaded = 0;
    const wheels = packages.map(async ({ name, installDir, locate }) => {
      const file = await locate();
      const bytes = await download(file.url, (count) => {
        loaded += count;
        onProgress(loaded);
      });
      if ((await sha256(bytes)) !== file.sha256) throw new Error(`${file.fileName} does not match its hash.`);
      return { name, fileName: file.fileName, installDir, bytes };
    });
    // All settle first, so that no progress is reported after a failure.
    return Promise.allSettled(wheels).then(() => Promise.all(wheels));
  }

  markFailed({ name, title }: Package, error: unknown): void {
    this.#failedAt.set(name, Date.now());
    this.#onProblem(`${title} could not be loaded: ${reason(error)}`);
  }

  hasFailed({ name }: Package): boolean {
    return Date.now() - (this.#failedAt.get(name) ?? 0) < RETRY_MS;
  }

  #open(): Promise<Catalogue> {
    if (this.#unreachableAt !== null && Date.now() - this.#unreachableAt > RETRY_MS) {
      this.#catalogue = this.#unreachableAt = null;
      this.#onProblem(null);
    }
    this.#catalogue ??= this.#list().then(catalogue, (error) => {
      this.#unreachableAt = Date.now();
      this.#onProblem(`The package source is out of reach, so packages get stand-ins. ${reason(error)}`);
      return catalogue([]);
    });
    return this.#catalogue;
  }

  async #list(): Promise<Package[]> {
    const base = runtimeUrl("package-source.json");
    const { packages, index } = this.#address ?? addressSchema.parse(await downloadJson(base));
    if (!packages && !index) this.#onProblem("There is no package source, so packages get stand-ins.");
    return [
      ...(index ? indexPackages(new URL(index, base)) : []),
      ...(packages ? await lockedPackages(new URL(packages, base)) : []),
    ];
  }
}

/** A later package wins a name or a module from an earlier one. */
function catalogue(packages: Package[]): Catalogue {
  return {
    byName: new Map(packages.map((item) => [item.name, item])),
    byModule: new Map(packages.flatMap((item) => item.imports.map((module) => [module, item]))),
  };
}

async function lockedPackages(folder: URL): Promise<Package[]> {
  const lock = lockSchema.parse(await downloadJson(new URL("pyodide-lock.json", folder)));
  return Object.values(lock.packages).map((entry) => ({
    name: normalise(entry.name),
    title: entry.name,
    imports: entry.imports,
    depends: entry.depends,
    installDir: entry.install_dir,
    locate: async () => ({ url: new URL(entry.file_name, folder), fileName: entry.file_name, sha256: entry.sha256 }),
  }));
}

function indexPackages(index: URL): Package[] {
  return Object.entries(FROM_INDEX).map(([name, { version, imports, depends }]) => ({
    name,
    title: name,
    imports,
    depends,
    installDir: "site",
    async locate() {
      const page = new URL(`${name}/${version}/json`, index);
      const { urls } = releaseSchema.parse(await downloadJson(page));
      const wheel = urls.find(({ filename }) => filename.endsWith("py3-none-any.whl"));
      if (!wheel) throw new Error(`The index has no pure-Python wheel of ${name} ${version}.`);
      return { url: new URL(wheel.url, page), fileName: wheel.filename, sha256: wheel.digests.sha256 };
    },
  }));
}
