import { hasMember } from "../../libraries/members";
import { findSupply } from "../../program/context";
import type { Program } from "../../program/program";
import { isMisuse } from "../../python/fault";
import { guardsOf } from "../../python/guards";
import { argumentsOf, calledName, callOf, literalOf, receiverOf, stringOf } from "../../python/nodes";
import { words } from "../../python/table";
import { ancestor, descendants } from "../../python/tree";
import { bareType } from "../../python/value";
import { givenBy } from "../../values/constraint";
import { nameOf } from "../../values/describe";
import { JSON_TYPES } from "../../values/kind";
import { isSurelyTable, TABLE } from "../../values/table-evidence";
import type { Suspect } from "../incident";
import type { Situation } from "../rule";

/** Something that is not the snippet's own, and has a part in its failure. */
export interface Cause {
  /** As it reads in a sentence. */
  name: string;
  isPinned: boolean;
  /** The paste leaves it out, and we could not fill it in. */
  isLeftOut?: boolean;
  /** The site, where the cause is one value. */
  suspect?: Suspect;
}

const ours = (name: string): Cause => ({ name, isPinned: false });

const HOLDS_NOTHING = words("str bytes int float TextIOWrapper BufferedReader BufferedWriter BufferedRandom");
const LISTINGS = words("listdir scandir walk glob iglob rglob iterdir");

/** The supplied values that the fault depends on. */
export function suspectsOf({ fault, incident }: Situation): Suspect[] {
  // What a file holds has no say in whether it is open, or in which mode.
  if (isMisuse(fault, "closed-file", "file-mode") && incident.isInSnippet) {
    const file = receiverOf(incident.node) ?? incident.node;
    return incident.suspects("type", [file]).filter(({ supply }) => supply.role !== "file");
  }
  // A made-up socket refuses text just as a real one does, so only what it is given counts.
  if (
    fault.kind === "type" &&
    fault.wanted === "bytes" &&
    incident.isStandIn(incident.valueOf(receiverOf(incident.node)))
  )
    return incident.suspects("type", argumentsOf(incident.node));
  // Where a call refuses the type of its only variable argument, nothing inside that value is to blame.
  const refused = fault.kind === "attribute" ? fault.owner.type : fault.kind === "type" ? (fault.got ?? "") : "";
  const given = incident.operands.filter(
    (node) => literalOf(node) === undefined && !callOf(node) && incident.typeOf(node) !== "module",
  );
  const isRefused =
    given.length === 1 && HOLDS_NOTHING.includes(bareType(refused)) && incident.typeOf(given[0]) === bareType(refused);
  const suspects = isRefused && incident.depth === "types" ? incident.suspects("type", given) : incident.suspects();
  return suspects.filter(
    (suspect) => !asksTheImpossible({ fault, incident }, suspect) && !isNoTableMethod({ fault, incident }, suspect),
  );
}

/** Whether the code calls a method that pandas lacks, on what can only be a table. Its content has no say in that. */
function isNoTableMethod({ fault, incident }: Pick<Situation, "fault" | "incident">, { supply }: Suspect): boolean {
  const [{ usage, name }] = supply.sites;
  const isOfTable = fault.kind === "attribute" && fault.owner.type === TABLE && !hasMember("pandas.Series", fault.name);
  return isOfTable && callOf(incident.node) !== undefined && isSurelyTable(usage, name);
}

/** Whether the code asks parsed JSON for what no JSON value has. */
function asksTheImpossible({ fault, incident }: Pick<Situation, "fault" | "incident">, { supply }: Suspect): boolean {
  if (!incident.isInSnippet || supply.shape.kind !== "encoded" || supply.shape.format !== "json") return false;
  if (fault.kind === "attribute") return !JSON_TYPES.some((type) => hasMember(type, fault.name));
  return fault.kind === "protocol" && fault.protocol === "call";
}

function values(situation: Situation): Cause[] {
  // What the post shows is as much the author's own as the code is.
  const suspects = suspectsOf(situation).filter(({ supply, site }) => givenBy(supply, site.path) !== "post");
  return suspects.map((suspect) => ({
    name: nameOf(suspect.supply, suspect.site),
    isPinned: givenBy(suspect.supply, suspect.site.path) === "pin",
    suspect,
  }));
}

/** Input and files with fixed content, which have no sites. */
function fixedContent({ incident, source, context, pins, fault }: Situation): Cause[] {
  const trail = incident.depth === "value" && !isMisuse(fault, "closed-file", "file-mode") ? incident.trail() : [];
  const texts = trail.flatMap((node) => stringOf(node) ?? []);
  const isListed = trail.some((node) => node.type === "call" && LISTINGS.includes(calledName(node)));
  const isRead = (path: string) => isListed || texts.some((text) => text.includes(path.split("/").at(-1) || path));
  const files = context.files.filter(({ path }) => isRead(path));
  // No expression of the snippet gives a row of a database.
  const stores = context.supplies.filter(
    (one) => one.role === "file" && !one.anchors && !givenBy(one) && isRead(one.name),
  );
  const isTyped = trail.some((node) => ["input", "raw_input", "sys.stdin"].includes(source.qualified(node)));
  return [
    ...(isTyped && pins.stdin !== null ? [{ name: "the input", isPinned: true }] : []),
    ...stores.map(({ name }) => ours(`\`${name}\``)),
    ...files.map((file) => ({ name: `\`${file.path}\``, isPinned: pins.files.includes(file) })),
  ];
}

function standIns({ fault, incident, source, context }: Situation): Cause[] {
  const isInModule =
    !incident.complainsOf("module") &&
    !incident.suspects().length &&
    incident.operands.some((node) => findSupply(context, "module", source.qualified(node).split(".")[0] ?? ""));
  const isOwner = fault.kind === "attribute" && incident.isStandIn(fault.owner);
  return isInModule || isOwner || incident.complainsOfStandIn() ? [ours("a stand-in")] : [];
}

/** A slice can lose a value on its way through a library, but text that we wrote still gives it away. */
function quotedText({ fault, source }: Situation, { program, stdin, files }: Program): Cause[] {
  const quoted = fault.kind === "text" ? fault.text : fault.kind === "key" ? fault.keys.at(-1) : undefined;
  if (typeof quoted !== "string" || quoted.length < 3 || source.code.includes(quoted)) return [];
  const written = [program, stdin, ...files.map(({ text }) => text ?? "")];
  return written.some((text) => text.includes(quoted)) ? [ours(`the text \`${quoted.slice(0, 40).trim()}\``)] : [];
}

/** What kept the run from the line that would have set a variable which is still None. */
function skippedAssignments({ incident, source, outcome }: Situation): Cause[] {
  if (!incident.complainsOfNone) return [];
  const unset = incident.operands.filter((node) => incident.valueOf(node)?.type === "NoneType");
  const bindings = unset.flatMap((node) => source.scopes.reaching(node)).filter((binding) => binding !== null);
  const skipped = bindings.filter(({ node }) => !outcome.reached.includes(node.line));
  const conditions = skipped.flatMap(({ node }) => guardsOf(node)).map(({ condition }) => condition);
  const deciding = incident.suspects("value", conditions).map(({ supply, site }) => nameOf(supply, site));
  const readsArguments = incident.trail(conditions).some((node) => source.qualified(node) === "sys.argv");
  return [...deciding, ...(readsArguments ? ["the command line"] : [])].map(ours);
}

/** `...` stands for code that the author left out. */
function ellipses({ incident }: Situation): Cause[] {
  const isLeftOut =
    incident.complainsOf("ellipsis") || [incident.node, ...incident.operands].some(({ type }) => type === "ellipsis");
  return isLeftOut ? [{ name: "`...`", isPinned: false, isLeftOut }] : [];
}

/** An example in a docstring has no operands, so all that the code around it reads may have had a part. */
function behindExample({ incident, source }: Situation): Cause[] {
  if (!incident.is("DocTestFailure")) return [];
  const owner = ancestor(incident.node, "class_definition") ?? ancestor(incident.node, "function_definition");
  const names = descendants(owner ?? source.tree).filter(({ type }) => type === "identifier");
  return incident.suspects("value", names).map(({ supply, site }) => ours(nameOf(supply, site)));
}

/** Each finds one way for something of ours to reach a failure. Their order does not matter. */
const WAYS = [values, fixedContent, standIns, quotedText, skippedAssignments, ellipses, behindExample];

export const causesOfFailure = (situation: Situation, program: Program): Cause[] =>
  WAYS.flatMap((way) => way(situation, program));
