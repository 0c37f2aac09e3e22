import { ended } from "../engine/attempt";
import type { Suspect } from "../engine/incident";
import type { SiteChange } from "../engine/refine";
import type { Source } from "../python/source";
import type { Node } from "../python/tree";
import { givenBy, type Requirement, values } from "../values/constraint";
import { inTurns, unique } from "../values/lists";
import { otherValues } from "../values/other-values";
import { callingAgain } from "./calls";
import { requiring } from "./moves";
import { playOut, type Risks } from "./risks";
import { mend, play, type Trial } from "./trial";

const MAX_EDGES = 60;
const MAX_CONSTANTS = 4;

function numbersIn(source: Source, nodes: (Node | undefined)[]): number[] {
  const numbers = nodes.map((node) => source.constant(node)).filter((value) => typeof value === "number");
  return unique(numbers).slice(0, MAX_CONSTANTS);
}

/** The numbers that the code compares something with, or subtracts. */
export function thresholdsIn(source: Source): number[] {
  const differences = source.all("binary_operator").filter(({ tokens }) => tokens[0]?.type === "-");
  const operands = [...source.all("comparison_operator"), ...differences].flatMap(({ children }) => children);
  return numbersIn(source, operands);
}

function edgesOf({ site, supply }: Suspect): Requirement[] {
  const { usage, type, path } = site;
  // A value that nothing works on cannot break anything.
  if (usage.uses.every((use) => use.kind === "keep" || (use.kind === "argument" && use.callee === "print"))) return [];
  if (supply.role === "input")
    return path.length ? values(unique([0, "", ...thresholdsIn(usage.source), -1].map(String))) : [];
  if (type !== "int" && type !== "float") return otherValues(site, "edge");
  const others = usage.all("operator").map(({ other }) => other);
  // A caller may well pass a negative number, where a name's own value is rarely one.
  return [...otherValues(site, "edge"), ...values([...numbersIn(usage.source, others), ...(supply.above ? [-1] : [])])];
}

/** Makes each supplied value and each argument in turn empty, zero, short of a key, or a constant of the code. */
export async function tryEdges(trials: Trial[], risks: Risks, inputIsDescribed: boolean): Promise<void> {
  const [main] = trials as [Trial];
  const calls: Trial[] = [];
  for (const move of callingAgain(main)) if (!main.bench.outOfTime) calls.push(await mend(await play(main, move)));
  const bases = [...trials, ...calls].filter(({ attempt, changes }) => ended(attempt) && !changes.length);
  const seen = new Set<string>();
  const edges = bases.map((base) => {
    const supplies = base.attempt.context.supplies.filter(
      (supply) => !givenBy(supply) && !(supply.role === "input" && inputIsDescribed),
    );
    const suspects = supplies.flatMap((supply) =>
      supply.sites.map((site) => ({ supply, site, operand: base.bench.source.tree, exact: true })),
    );
    // What the main program has is tried there, and not again under each added call.
    const own = suspects.filter(({ site }) => !seen.has(site.id));
    if (base === main)
      for (const { site } of own) if ([...site.nodes].some(({ line }) => base.started.has(line))) seen.add(site.id);
    return inTurns(
      own.map((suspect) =>
        edgesOf(suspect).map((edge): [Trial, SiteChange] => [base, { suspect, requirements: [edge] }]),
      ),
    );
  });
  for (const [base, change] of inTurns(edges).slice(0, MAX_EDGES)) {
    if (base.bench.outOfTime) return;
    const move = requiring({ source: base.bench.source, context: base.attempt.context }, [change]);
    await risks.note(await playOut(base, move), "stand-in");
  }
}
