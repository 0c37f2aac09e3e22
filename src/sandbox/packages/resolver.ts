// Finds a package that is on none of our lists. It is a stranger's code, so only the user's own request leads here.
import { unzipSync } from "fflate";
import * as z from "zod/mini";
import type { Runner } from "../../engine/runner";
import { DownloadRefused, download, downloadJson, sha256 } from "../download";
import type { ChosenWheel } from "./chosen";
import program from "./resolve.py?raw";

const MAX_BYTES = 100_000_000;
const MAX_PAGES = 200;

const fileSchema = z.object({
  filename: z.string(),
  url: z.string(),
  size: z.optional(z.number()),
  digests: z.object({ sha256: z.string() }),
  requires_python: z.nullish(z.string()),
  yanked: z.optional(z.boolean()),
});
const projectSchema = z.object({ releases: z.record(z.string(), z.array(fileSchema)) });
const releaseSchema = z.object({ info: z.object({ requires_dist: z.nullish(z.array(z.string())) }) });
const choiceSchema = z.object({
  name: z.string(),
  version: z.string(),
  depends: z.array(z.string()),
  file: fileSchema,
});
const answerSchema = z.union([
  z.object({ fetch: z.string() }),
  z.object({ problem: z.string() }),
  z.object({ chosen: z.array(choiceSchema) }),
]);

interface Question {
  requirement: string;
  /** The packages that we have already, and take as they are. */
  listed: string[];
  /** By name. */
  wheels: Record<string, z.infer<typeof fileSchema>[]>;
  /** By "name/version". */
  requirements: Record<string, string[]>;
}

export interface Resolving {
  runner: Runner;
  /** The JSON API of the package index. */
  index: URL;
  listed: string[];
  signal?: AbortSignal;
}

/** The wheels that the requirement needs besides the listed ones, its own first. Rejects with a message for the user. */
export async function resolve(
  requirement: string,
  { runner, index, listed, signal }: Resolving,
): Promise<ChosenWheel[]> {
  const question: Question = { requirement, listed, wheels: {}, requirements: {} };
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const job = { program, files: [], stdin: JSON.stringify(question), argv: [], timeLimitMs: 60_000 };
    const { end, stdout, notices, failure } = await runner.run(job, { signal });
    if (end !== "done")
      throw new Error(notices[0] ?? `Its versions could not be compared: ${failure?.message ?? end}.`);
    const answer = answerSchema.parse(JSON.parse(stdout));
    if ("problem" in answer) throw new Error(answer.problem);
    if ("chosen" in answer) return inspect(answer.chosen, signal);
    await addPage(question, answer.fetch, index, signal);
  }
  throw new Error("Its requirements do not settle.");
}

async function addPage(question: Question, path: string, index: URL, signal?: AbortSignal): Promise<void> {
  const address = new URL(`${path}/json`, index);
  const page = await downloadJson(address, signal).catch((error) => {
    throw error instanceof DownloadRefused && error.status === 404 ? new Error(`The index has no \`${path}\`.`) : error;
  });
  if (path.includes("/")) {
    question.requirements[path] = releaseSchema.parse(page).info.requires_dist ?? [];
    return;
  }
  question.wheels[path] = Object.values(projectSchema.parse(page).releases)
    .flat()
    .filter(({ filename, yanked }) => !yanked && (filename.endsWith("any.whl") || filename.endsWith("wasm32.whl")))
    .map((file) => ({ ...file, url: new URL(file.url, address).href }));
}

/** Only a wheel itself tells which modules it has. */
async function inspect(choices: z.infer<typeof choiceSchema>[], signal?: AbortSignal): Promise<ChosenWheel[]> {
  if (choices.reduce((total, { file }) => total + (file.size ?? 0), 0) > MAX_BYTES) {
    throw new Error("With all that it needs, it is over 100 MB.");
  }
  return Promise.all(
    choices.map(async ({ file: { filename: fileName, url, digests }, ...choice }) => {
      const bytes = await download(new URL(url), undefined, signal);
      if ((await sha256(bytes)) !== digests.sha256) throw new Error(`${fileName} does not match its hash.`);
      const imports = new Set<string>();
      unzipSync(new Uint8Array(bytes), {
        filter({ name }) {
          const module = /^(\w+)(?:\/.*|\.[\w-]+)?\.(?:py|so)$/.exec(name)?.[1];
          if (module) imports.add(module);
          return false;
        },
      });
      return { ...choice, fileName, url, sha256: digests.sha256, imports: [...imports] };
    }),
  );
}
