import { type Context, findSupply, withSupply } from "../program/context";
import { field } from "../python/tree";
import { givenBy, types } from "../values/constraint";
import { describeSupply, whyType } from "../values/describe";
import { isInvented, OBJECT } from "../values/kind";
import { lineAfter, ownClasses, ownClassFor } from "../values/own-class";
import { typeOf } from "../values/shape";
import type { Supply } from "../values/supply";
import { constrain, idOf } from "../values/supply";
import { type Attempt, ended, lineage, linesLost, signature } from "./attempt";
import type { Patch } from "./rule";
import { Search, whyDropped } from "./search";
import type { Workbench } from "./workbench";

const MAX_TYPES = 3;
/** From this many stand-ins on, all are first swapped in one run. */
const BATCH = 8;
/** How much less likely than an invented class a real type may be, and still be tried. */
const MARGIN = 2.5;

interface Swap {
  supply: Supply;
  rule: string;
  reason: string;
}

/** The paper's Algorithm 2: swap each stand-in for a real value, and keep the swap only if no line is lost. */
export async function unmock(
  bench: Workbench,
  start: Attempt,
  onAdvance: (attempt: Attempt) => void,
): Promise<Attempt> {
  if (start.outcome.limit) return start;
  const mocks = start.context.supplies.filter(
    (supply) => supply.role === "name" && supply.shape.kind === "object" && !givenBy(supply),
  );
  await bench.ranker.learn(mocks.map(({ name }) => name));
  let current = start;
  if (mocks.length >= BATCH) {
    const swaps = mocks.flatMap((mock) => [...swapsFor(bench, mock)].slice(0, 1));
    const all = swaps.length ? await trySwaps(bench, current, swaps) : null;
    if (all) return all;
  }
  // What a method is given comes before its owner: a real list can only hold a real item.
  const isOwner = ({ sites: [{ usage }] }: Supply) => Number(usage.has("attribute"));
  for (const mock of mocks.toSorted((a, b) => isOwner(a) - isOwner(b))) {
    for (const swap of swapsFor(bench, mock)) {
      const next = bench.outOfTime ? null : await trySwaps(bench, current, [swap]);
      if (!next) continue;
      current = next;
      onAdvance(current);
      break;
    }
  }
  return current;
}

function* swapsFor({ source, ranker, tools }: Workbench, mock: Supply): Generator<Swap> {
  const site = mock.sites[0];
  const ranked = ranker.rank(mock.name, site.ranked);
  const invented = site.ranked.find(({ type }) => type === OBJECT)?.score ?? 0;
  const plausible = (type: string) =>
    !site.usage.has("attribute") ||
    (site.ranked.find((other) => other.type === type)?.score ?? 0) > invented - MARGIN ||
    type === ranked[0]?.type;
  const real = ranked
    .filter(({ type }) => !isInvented(type) && plausible(type))
    .map(({ type }) => type)
    .slice(0, MAX_TYPES);
  const own = ownClassFor(site.usage);
  const ownName = field(own, "name")?.text;
  for (const type of ownName ? [ownName, ...real] : real) {
    const ownClass = ownClasses(source).some((node) => field(node, "name")?.text === type);
    const after = own && lineAfter(source, own);
    if (ownClass && !after) continue;
    const predicted =
      !ownClass &&
      ranker.predictions(mock.name).length > 0 &&
      type !== site.ranked.find((other) => !isInvented(other.type))?.type;
    const rule = tools.swapRules.find((one) => one.covers({ type, ownClass, predicted }))?.name ?? "";
    const supply = constrain(source, { ...mock, above: ownClass ? after : mock.above }, [], types(type));
    const confidence = ranker.predictions(mock.name).find((one) => one.type === type)?.confidence ?? 0;
    const why = predicted
      ? `The type model reads \`${mock.name}\` as \`${type}\` (${Math.round(confidence * 100)}%).`
      : whyType(site, type);
    yield { supply, rule, reason: `${why} With a real value, the same lines ran.` };
  }
}

/** The attempt with the swaps made, if it loses nothing. A real value may need a few patches of its own first. */
async function trySwaps(bench: Workbench, parent: Attempt, swaps: Swap[]): Promise<Attempt | null> {
  const [first] = swaps as [Swap];
  const context = swaps.reduce<Context>((all, { supply }) => withSupply(all, supply), parent.context);
  const subject = idOf(first.supply);
  const many = swaps.length > 1;
  const patchFor = (context: Context): Patch => {
    const supply = context.supplies.find((one) => idOf(one) === subject) ?? first.supply;
    const title = many
      ? `Gave ${swaps.length} names real values`
      : describeSupply(supply, bench.render(context).code.get(subject) ?? "");
    return {
      context,
      subject,
      trust: "guessed",
      title,
      reason: many ? "Each takes the type that its name and uses suggest. The same lines ran." : first.reason,
    };
  };
  const origin = (context: Context) => ({
    parent,
    rule: first.rule,
    patch: patchFor(context),
    failure: null,
    stage: "unmock" as const,
  });
  // A class with nothing in it did no better than a real value, whichever branch its `repr` happened to take.
  const mock = findSupply(parent.context, first.supply.role, first.supply.name)?.shape;
  const isBlank = !many && ended(parent) && mock?.kind === "object" && !mock.members.length;
  const holds = (attempt: Attempt) =>
    !attempt.danger &&
    (isBlank || !linesLost(parent, attempt)) &&
    (ended(parent) ? ended(attempt) : ended(attempt) || signature(attempt) === signature(parent));

  const swapped = await bench.run(context, origin(context));
  if (holds(swapped)) return swapped;
  const type = typeOf(first.supply.shape);
  const keepsType = ({ context }: Patch) =>
    context.supplies.every((one) => idOf(one) !== subject || typeOf(one.shape) === type);
  const allows = (patch: Patch) =>
    keepsType(patch) &&
    (patch.subject === subject || (!patch.subject.startsWith("module:") && (patch.fills || patch.retypes === true)));
  const mended =
    many || swapped.outcome.limit || !ended(parent)
      ? swapped
      : await new Search(bench, { runs: 5, patience: 5, allows }).from(swapped);
  if (holds(mended)) {
    const onlyItself = lineage(mended)
      .slice(lineage(swapped).length)
      .every((step) => step.origin?.patch.subject === subject);
    return onlyItself ? { ...mended, origin: origin(mended.context) } : mended;
  }
  parent.dropped.push({ ...origin(context), why: whyDropped(swapped) });
  return null;
}
