import { changeable, type SiteChange } from "../engine/refine";
import type { Situation } from "../engine/rule";
import { topOf } from "../libraries/imports";
import { findSupply } from "../program/context";
import { guardsOf } from "../python/guards";
import { quote } from "../python/literals";
import { calledName, isDisplay, lastName, receiverOf, statementOf, unwrap } from "../python/nodes";
import { contains, descendants, field, isA, type Node } from "../python/tree";
import { givenBy, onWhole, types } from "../values/constraint";
import { inTurns } from "../values/lists";
import { makeSupply } from "../values/supply";
import { resetting, settling } from "./conditions";
import { ARGUMENTS, CAUSES, USUAL } from "./exceptions";
import type { Move } from "./moves";
import { memberOf, removing, requiring, supplying } from "./moves";
import type { Trial } from "./trial";

/** The classes that an `except` names; none for a bare one. */
export function caughtBy(handler: Node): Node[] {
  const [first] = handler.children;
  if (!first || first.type === "block") return [];
  const classes = unwrap(first.type === "as_pattern" ? (first.children[0] ?? first) : first);
  return isDisplay(classes) ? classes.children : [classes];
}

/** Moves that make a block raise one of the classes. Causes that real data could have come first. */
export function* raising(trial: Trial, body: Node, classes: Node[]): Generator<Move> {
  const situation = trial.bench.situationAt(trial.attempt, body);
  const { source, context } = situation;
  const names = classes.map(lastName);
  const named = (...wanted: string[]) => wanted.some((name) => names.includes(name));
  const catchesAll = !classes.length || named("Exception", "BaseException");
  const catches = (...wanted: string[]) => catchesAll || named(...wanted);
  const inside = descendants(body);
  const ran = inside.filter((node) => trial.attempt.outcome.reached.includes(statementOf(node).line));
  const calls = ran.filter(({ type }) => type === "call");

  for (const supply of context.supplies.filter((one) => !givenBy(one))) {
    const { role, name, anchors } = supply;
    const opened = anchors?.some(({ line }) => body.line <= line && line <= body.endLine);
    if (role === "file" && opened && catches("OSError", "IOError", "EnvironmentError", "FileNotFoundError"))
      yield removing(context, supply, `\`${name}\` is missing`);
    if (role === "environment" && opened && catches("KeyError"))
      yield removing(context, supply, `\`${name}\` is not set`);
    if (role === "name" && names.includes("NameError") && ran.some(({ text }) => text === name))
      yield removing(context, supply, `\`${name}\` is not defined`);
  }
  if (named("NameError", "UnboundLocalError")) yield* resetting(situation, body);
  if (catches("ImportError", "ModuleNotFoundError")) yield* uninstalling(trial, body);
  if (names.includes("EOFError") && situation.pins.stdin === null)
    yield { context: { ...context, stdin: "" }, changes: [["input", "the input is empty"]] };

  const operations = ran.filter((node) =>
    isA(node, "call", "subscript", "binary_operator", "augmented_assignment", "attribute", "assert_statement"),
  );
  const suspects = changeable(situation, "value", operations).slice(0, 5);
  const causes = (catchesAll ? USUAL : names).flatMap((name) => CAUSES.get(name) ?? []);
  const natural = inTurns(
    causes.map((cause) =>
      inTurns(suspects.map((suspect) => cause(suspect.site).map((one) => ({ suspect, requirements: [one] })))),
    ),
  );
  const error = instanceOf(classes[0]);
  const staged = calls.flatMap((call) => raisingIn(situation, call, error)).slice(0, 4);
  // A value cannot upset a stand-in function, so where there is one it goes first.
  for (const change of inTurns([staged, natural.slice(0, 8)])) yield requiring(situation, [change]);

  for (const statement of inside.filter(({ type }) => type === "raise_statement")) {
    const [guard] = guardsOf(statement);
    if (guard && contains(body, guard.condition)) yield* settling(trial, guard);
  }
  for (const call of calls) {
    const name = source.qualified(field(call, "function"));
    const top = topOf(name);
    const isImported =
      source.imports.some(({ target }) => topOf(target) === top) || Object.hasOwn(context.imports, top);
    if (name === top || !isImported || findSupply(context, "module", top) || top === "sys" || top === "builtins")
      continue;
    const constraints = onWhole("run", { kind: "raises", error });
    const supply = makeSupply(source, { role: "replacement", name, constraints });
    yield supplying(context, supply, `\`${name}\` raises \`${names[0] ?? "Exception"}\``);
  }
}

function instanceOf(written: Node | undefined): string {
  const name = isA(written, "identifier", "attribute") ? written.text : "Exception";
  // The classes of `requests` share names with those of the standard library, and not their arguments.
  const own = name.split(".").includes("requests") ? undefined : ARGUMENTS.get(lastName(written));
  return `${name}(${own ?? '"made-up failure"'})`;
}

/** The change that makes a supplied function raise. */
function raisingIn({ incident }: Situation, call: Node, error: string): SiteChange[] {
  const callee = field(call, "function") ?? call;
  const receiver = receiverOf(call);
  const owner = receiver && incident.at(receiver);
  const suspect =
    incident.at(callee) ?? (owner?.site.type === "object" ? memberOf(owner, calledName(call), callee) : undefined);
  if (!suspect || givenBy(suspect.supply)) return [];
  // A stand-in module sees its own classes by their bare names.
  const raises = suspect.supply.role === "module" ? error.slice(error.lastIndexOf(".", error.indexOf("(")) + 1) : error;
  const asFunction = suspect.site.type === "class" ? types("function") : [];
  return [{ suspect, requirements: [...asFunction, { kind: "raises", error: raises }] }];
}

/** Moves that make an import in the block fail. */
function* uninstalling({ bench, attempt: { context } }: Trial, body: Node): Generator<Move> {
  const entry = bench.source.imports.find(({ node }) => node && contains(body, node));
  if (!entry || !body.parent || entry.module.startsWith(".")) return;
  const clause = `\`${entry.module}\` is not installed`;
  const supply = findSupply(context, "module", topOf(entry.module));
  if (supply) return yield removing(context, supply, clause);
  const margin = bench.source.code.slice(body.parent.start - body.parent.column, body.parent.start);
  const line = `${margin}sys.modules[${quote(entry.module)}] = None  # makes the import fail`;
  const imports = { ...context.imports, sys: "import sys" };
  yield {
    ...bench.insert(body.parent.line, [line], { ...context, imports }),
    changes: [[`module:${entry.module}`, clause]],
    stands: (later) => !findSupply(later, "module", topOf(entry.module)),
  };
}
