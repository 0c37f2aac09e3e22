import type { Attempt } from "../engine/attempt";
import type { Suspect } from "../engine/incident";
import { adding, changed, isOurs } from "../engine/refine";
import type { Workbench } from "../engine/workbench";
import { type Move, subjectOf } from "../explore/moves";
import { isBuiltin, modulesNamed } from "../libraries/imports";
import { type Context, findSupply } from "../program/context";
import { words } from "../python/table";
import type { Node } from "../python/tree";
import { onWhole, type Requirement, types } from "../values/constraint";
import { aType } from "../values/describe";
import type { Shape } from "../values/shape";
import { accusedBy, CAUSES, type Cause } from "./causes";
import type { Wanted } from "./wanted";

const MAX_SUSPECTS = 16;
const PER_PLACE = 6;
const OFTEN_SHADOWED = words("sum max min input list str dict set len type id filter round range print");

const moveTo = (context: Context, subject: string, clause: string): Move => ({ context, changes: [[subject, clause]] });

/** A copy of a shape with one part, found by identity, replaced. */
function replaced<T>(within: T, old: Shape, by: Shape): T {
  if (within === old) return by as T;
  if (typeof within !== "object" || within === null) return within;
  const entries = Object.entries(within).map(([key, part]) => [key, replaced(part, old, by)] as const);
  if (entries.every(([key, part]) => part === within[key as keyof T])) return within;
  return (Array.isArray(within) ? entries.map(([, part]) => part) : Object.fromEntries(entries)) as T;
}

function applied(bench: Workbench, { context }: Attempt, suspect: Suspect, { change }: Cause): Context {
  const { supply, site } = suspect;
  const at = (one: Suspect, requirements: Requirement[]) =>
    changed({ source: bench.source, context }, [{ suspect: one, requirements }]);
  if (Array.isArray(change)) return at(suspect, change);
  const shape = replaced(supply.shape, site.shape, change.one);
  // A part that was written into a longer text is no longer there to be found, so all its kind change.
  if (shape === supply.shape) return at(suspect, [{ kind: "shape", shape: change.one }]);
  return at({ ...suspect, site: supply.sites[0] }, [{ kind: "shape", shape }]);
}

/** Moves that change what we supplied so that it could raise the error at one of the places. */
export function* changesOfValue(
  bench: Workbench,
  attempt: Attempt,
  wanted: Wanted,
  places: Node[],
  isLastResort: boolean,
): Generator<Move> {
  const { source } = bench;
  const { incident } = bench.situationAt(attempt, source.tree);
  const all = places.flatMap((place) => {
    const calls = incident.trail([place]).filter(({ type }) => type === "call");
    const suspects = incident.suspects("value", [place]).filter(isOurs).slice(0, PER_PLACE);
    return suspects.map((suspect, rank) => ({ source, wanted, suspect, calls, rank }));
  });
  const leads = all
    .sort((a, b) => Number(b.suspect.exact) - Number(a.suspect.exact) || a.rank - b.rank)
    .filter(({ suspect }, i, sorted) => sorted.findIndex((other) => other.suspect.site === suspect.site) === i)
    .slice(0, MAX_SUSPECTS);
  for (const causesOf of CAUSES) {
    for (const lead of leads) {
      const { suspect } = lead;
      for (const cause of causesOf(lead)) {
        if (Boolean(cause.isLastResort) !== isLastResort) continue;
        yield moveTo(applied(bench, attempt, suspect, cause), suspect.site.id, `${subjectOf(suspect)} ${cause.says}`);
      }
    }
  }
}

/** `import pprint` where we guessed `from pprint import pprint`, and the other way round. */
export function* changesOfImport({ context }: Attempt, places: Node[]): Generator<Move> {
  for (const name of new Set(places.map(({ text }) => text))) {
    if (!Object.hasOwn(context.imports, name) || !modulesNamed(name).includes(name)) continue;
    for (const statement of [`import ${name}`, `from ${name} import ${name}`]) {
      const imports = { ...context.imports, [name]: statement };
      yield moveTo({ ...context, imports }, `name:${name}`, `\`${name}\` comes from \`${statement}\``);
    }
  }
}

/** A line that is not shown, or an earlier cell of a notebook, may have used a builtin's name for a variable. */
export function* shadowings(
  { source }: Workbench,
  { context }: Attempt,
  wanted: Wanted,
  places: Node[],
): Generator<Move> {
  if (wanted.fault.kind !== "protocol" || wanted.fault.protocol !== "call") return;
  const isCalled = (name: string) => source.freeReads(name).some((node) => places.includes(node));
  for (const type of accusedBy(wanted)) {
    // People name a variable after its type, or after what it holds.
    for (const name of new Set([type, ...OFTEN_SHADOWED].filter((one) => isBuiltin(one) && isCalled(one)))) {
      if (findSupply(context, "name", name)) continue;
      const added = adding({ source, context }, { role: "name", name, constraints: onWhole("run", ...types(type)) });
      yield moveTo(added.context, added.subject, `earlier code has used the name \`${name}\` for ${aType(type)}`);
    }
  }
}
