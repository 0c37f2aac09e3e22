import { words } from "../python/table";
import { IMPORTABLE, topOf } from "./imports";
import { gather } from "./known";
import generated from "./signatures.generated.json";

export interface Signature {
  /** The kind of each positional argument. A final "*" repeats the one before, and "-" is anything. */
  parameters?: string[];
  /** The type that calling it gives, or for a field that reading it gives. */
  result?: string;
}

/** By qualified name: "len", "os.path.join", "pandas.DataFrame.join". */
const SIGNATURES = new Map<string, Signature>();
const amend = (name: string, more: Signature) => SIGNATURES.set(name, { ...SIGNATURES.get(name), ...more });

for (const [owner, rows] of Object.entries<Record<string, string>>(generated)) {
  for (const [row, names] of Object.entries(rows)) {
    const parts = words(row);
    const signature = { parameters: parts.slice(0, -2), result: parts.at(-1) === "-" ? undefined : parts.at(-1) };
    for (const name of words(names)) amend(owner === "builtins" ? name : `${owner}.${name}`, signature);
  }
}

export const PARAMETER_OVERLAY = gather((library) => library.parameters);
for (const [name, kinds] of PARAMETER_OVERLAY) amend(name, { parameters: words(kinds) });
for (const [name, result] of gather((library) => library.results)) amend(name, { result });

/** Also finds a name that lacks its import, such as `sqrt` or `datetime.strptime`. */
export function signatureOf(name: string): Signature | undefined {
  return SIGNATURES.get(name) ?? SIGNATURES.get(`${IMPORTABLE.get(topOf(name))}.${name}`);
}
