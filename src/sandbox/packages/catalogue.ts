// The three lists that packages come from: the distribution's lock file, our pinned list, and the user's own choices.
import * as z from "zod/mini";
import { downloadJson } from "../download";
import type { ChosenWheel } from "./chosen";
import { FROM_INDEX, UNUSABLE } from "./tables";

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
  /** Set for one that is on none of our lists: the hash of the file that the user asked for. */
  chosen?: string;
  /** Known beforehand for a package of the distribution. */
  hash?: string;
  locate(signal?: AbortSignal): Promise<{ url: URL; fileName: string; sha256: string }>;
}

export interface Catalogue {
  byName: Map<string, Package>;
  byModule: Map<string, Package>;
}

export const normalise = (name: string) => name.toLowerCase().replace(/[-_.]+/g, "-");

/** A later package wins a name or a module from an earlier one. */
export function catalogue(listed: Package[]): Catalogue {
  const packages = listed.filter(({ name }) => !UNUSABLE.has(name));
  return {
    byName: new Map(packages.map((item) => [item.name, item])),
    byModule: new Map(packages.flatMap((item) => item.imports.map((module) => [module, item]))),
  };
}

export async function lockedPackages(folder: URL): Promise<Package[]> {
  const lock = lockSchema.parse(await downloadJson(new URL("pyodide-lock.json", folder)));
  return Object.values(lock.packages).map((entry) => ({
    name: normalise(entry.name),
    title: entry.name,
    imports: entry.imports,
    depends: entry.depends,
    installDir: entry.install_dir,
    hash: entry.sha256,
    locate: async () => ({ url: new URL(entry.file_name, folder), fileName: entry.file_name, sha256: entry.sha256 }),
  }));
}

export function chosenPackage({ name, imports, depends, url, fileName, sha256 }: ChosenWheel): Package {
  const locate = async () => ({ url: new URL(url), fileName, sha256 });
  return { name, title: name, imports, depends, installDir: "site", chosen: sha256, locate };
}

export function indexPackages(index: URL): Package[] {
  return Object.entries(FROM_INDEX).map(([name, { version, imports, depends }]) => ({
    name,
    title: name,
    imports,
    depends,
    installDir: "site",
    async locate(signal) {
      const page = new URL(`${name}/${version}/json`, index);
      const { urls } = releaseSchema.parse(await downloadJson(page, signal));
      const wheel = urls.find(({ filename }) => filename.endsWith("py3-none-any.whl"));
      if (!wheel) throw new Error(`The index has no pure-Python wheel of ${name} ${version}.`);
      return { url: new URL(wheel.url, page), fileName: wheel.filename, sha256: wheel.digests.sha256 };
    },
  }));
}
