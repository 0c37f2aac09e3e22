import { parseArgs } from "node:util";
import { chatAddress, DEFAULT_TIMEOUT_MS, type Endpoint } from "../assistant/endpoint";
import { messageOf, UsageError } from "./errors";
import type { TaskOptions } from "./row";

export const HELP = `Understudy makes Python snippets run, by supplying what they lack.

Usage:
  understudy [--port N]                  serve the app on the loopback address
  understudy FILE.py                     print the completed program; the steps go to standard error
  understudy FOLDER                      the same for a program of several files, with its data
  understudy --json [--jobs N] FILE...   print one line of JSON a snippet, in order

A .jsonl file holds one snippet a line, as {"id": ..., "code": ...}. "-" reads a snippet from standard input.

Options:
  --json            print JSON
  -j, --jobs N      complete N snippets at a time (default 1)
  --explore         also look for programs that reach the other lines, and for inputs that break the code
  --fix             look for a fix of each bug; without --json, print the corrected snippet
  --strict          take the program as complete: supply and repair nothing
  --assistant URL   send what our own rules cannot do to this OpenAI-compatible server
  --model NAME      the model to ask there
  --install NAME    take this package from the package index too; give it again for more
  --typing HOW      find types by "deduction", by the "model", or by "both" (the default)
  --time-limit S    seconds for one run of a snippet (default 5)
  --port N          serve on this port (default 4173, or a free one if that is taken)
  -h, --help        print this
  -v, --version     print the version

Environment:
  UNDERSTUDY_PACKAGES   a folder or URL with a pyodide-lock.json, to take Python packages from
  UNDERSTUDY_INDEX      the URL of a package index's JSON API, or "none"
  UNDERSTUDY_CHROMIUM   the browser to use, when it is not on the PATH
  UNDERSTUDY_KEY        the assistant's key, if its server needs one
`;

const TYPINGS = ["deduction", "model", "both"] as const;
const MAX_JOBS = 64;

export interface Arguments {
  files: string[];
  json: boolean;
  explore: boolean;
  jobs: number;
  port: number | undefined;
  help: boolean;
  version: boolean;
  options: TaskOptions;
}

function wholeNumber(flag: string, text: string | undefined, least: number, most: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`${flag} takes a whole number from ${least} to ${most}, not "${text}".`);
}

function split(args: string[]) {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: {
        json: { type: "boolean", default: false },
        explore: { type: "boolean", default: false },
        jobs: { type: "string", short: "j" },
        fix: { type: "boolean", default: false },
        strict: { type: "boolean", default: false },
        assistant: { type: "string" },
        model: { type: "string", default: "" },
        install: { type: "string", multiple: true },
        typing: { type: "string", default: "both" },
        "time-limit": { type: "string" },
        port: { type: "string" },
        help: { type: "boolean", short: "h", default: false },
        version: { type: "boolean", short: "v", default: false },
      },
    });
  } catch (error) {
    throw new UsageError(`${messageOf(error).replace(/\.( .*)?$/, "")}. See understudy --help.`);
  }
}

function endpointAt(url: string | undefined, model: string): Endpoint | undefined {
  if (url === undefined) return undefined;
  if (!chatAddress(url))
    throw new UsageError("--assistant takes an http or https URL, with no name or password in it.");
  return { url, model, key: process.env.UNDERSTUDY_KEY ?? "", timeoutMs: DEFAULT_TIMEOUT_MS };
}

export function readArguments(args: string[]): Arguments {
  const { values, positionals: files } = split(args);
  const typing = TYPINGS.find((name) => name === values.typing);
  if (!typing) throw new UsageError(`--typing takes deduction, model or both, not "${values.typing}".`);
  const seconds = wholeNumber("--time-limit", values["time-limit"], 1, 3600);
  return {
    files,
    json: values.json,
    explore: values.explore,
    jobs: wholeNumber("--jobs", values.jobs, 1, MAX_JOBS) ?? 1,
    port: wholeNumber("--port", values.port, 0, 65535),
    help: values.help,
    version: values.version,
    options: {
      typing,
      fix: values.fix,
      strict: values.strict,
      install: values.install,
      assistant: endpointAt(values.assistant, values.model),
      ...(seconds && { timeLimitMs: seconds * 1000 }),
    },
  };
}
