import { Incident } from "../engine/incident";
import type { Failure } from "../engine/runner";
import type { FaultOf, Protocol } from "../python/fault";
import { calledName } from "../python/nodes";
import { assignmentsTo } from "../python/origins";
import { proposalsOf } from "../python/rule-info";
import type { Source } from "../python/source";
import { field, isA, type Node } from "../python/tree";
import { listed } from "../values/describe";
import { type Diagnosis, lacking } from "./diagnosis";
import { CLASS, isAmong } from "./types";
import { capitalised, failing, kindOf, quoted, stated, where } from "./words";

const LACKED = {
  network: "the network",
  socket: "a network socket",
  process: "another program",
  other: "a part of the operating system",
};

const WITHOUT: Record<Protocol, string> = {
  await: "There is nothing in it to wait for.",
  call: "Only a function or a class can be called.",
  contains: "`in` needs something with items to search.",
  "delete-item": "It has no items that can be deleted.",
  hash: "Only a value that cannot change can be a dictionary key or a set item.",
  iterate: "It has no items to go through.",
  length: "It has no length.",
  mapping: "A dictionary is needed here.",
  next: "`next()` needs an iterator, which `iter()` makes.",
  reverse: "Only a sequence can be gone through backwards.",
  "set-item": "It has no items that can be set with `[]`.",
  subscript: "It has no items to take with `[]`.",
  unpack: "One value cannot be split among several names.",
  with: "`with` needs something that can be opened and closed, such as a file.",
};

const AROUND: Record<FaultOf<"fragment">["needs"], string> = {
  function: "a function",
  generator: "a function",
  coroutine: "an `async def`",
  loop: "a loop",
  closure: "a function within a function",
  method: "a method",
  package: "a package",
};

const WANTED: Record<string, string> = { int: "a whole number", float: "a number", str: "text", path: "a path" };

/** A sentence or two on why this code failed, with its own names and values. Backticks mark code. */
export function explain(diagnoses: Diagnosis[], failure: Failure, source: Source, notices: Set<string>): string {
  const incident = new Incident(source, { failure });
  if (failure.lacks)
    return `The code${where(incident)} needs ${LACKED[failure.lacks]}, which Python cannot reach from inside the browser.`;
  const plainly = () => restated(incident) ?? inPythonsWords(incident, failure);
  const say = (one: Diagnosis) => {
    const finding = (one.explain || one.advise) && one.recognise(incident);
    if (!finding) return [];
    const advice = one.advise?.(incident, finding);
    const said = one.explain?.(incident, finding) || (advice && `${plainly()} ${advice}`);
    return said ? [said] : [];
  };
  const [first] = proposalsOf(incident.isPlaced ? diagnoses : [], say, notices);
  return first?.[1] ?? plainly();
}

function culpritOf(incident: Incident, type: string): Node | undefined {
  const { node, operands } = incident;
  if (lacking(incident, "contains")) return operands.at(-1);
  const isLoopedOver = lacking(incident, "iterate") && isA(node, "attribute", "subscript");
  return isLoopedOver
    ? node
    : incident.mayBe(
        type,
        operands.map((one) => field(one, "key") ?? one),
      )[0];
}

/** What a value is and, where the code shows it, how it came to be that. */
export function accountOf(incident: Incident, type: string): string {
  const node = culpritOf(incident, type);
  if (!node) return `A value used${where(incident)} is ${kindOf(type)}.`;
  const fact = stated(incident, node, type) + where(incident);
  const [assignment, another] = assignmentsTo(incident.source, node);
  const value = another ? undefined : field(assignment, "right");
  if (calledName(value ?? node) === "input") return `${fact}, as \`input()\` always returns text.`;
  const isNews = assignment && value && value.text !== incident.valueOf(node)?.repr;
  return isNews ? `${fact}, after ${quoted(assignment)} on line ${assignment.line}.` : `${fact}.`;
}

/** What any fault of its kind means, whatever its cause. */
function restated(incident: Incident): string | undefined {
  const { fault } = incident;
  const at = where(incident);
  switch (fault.kind) {
    case "name":
      return `${quoted(fault.name)} is used${at}, but nothing defines or imports it.`;
    case "module":
      return `The module ${quoted(fault.name)}, imported${at}, is not installed here and is not a file of the snippet.`;
    case "import":
      return `The module ${quoted(fault.module)} has no ${quoted(fault.name)} to import${at}.`;
    case "file":
      return `The code${at} needs ${quoted(fault.path)}, and there is no such file or folder here.`;
    case "input":
      return `\`input()\`${at} waits for a line, and there is none left to read.`;
    case "exit":
      return `The program quits${at}, before it reaches its end.`;
    case "fragment":
      return `${failing(incident)} only works inside ${AROUND[fault.needs]}, and here there is none around it.`;
    case "attribute":
      return missingAttribute(incident, fault);
    case "protocol":
      return fault.type && `${accountOf(incident, fault.type)} ${WITHOUT[fault.protocol]}`;
    case "operands":
      return refusedOperands(incident, fault);
    case "type":
      return fault.got && wrongType(incident, fault, fault.got);
    default:
      return undefined;
  }
}

function wrongType(incident: Incident, { role, within, wanted }: FaultOf<"type">, got: string): string {
  const [needed, at] = [WANTED[wanted] ?? wanted, where(incident)];
  const [holder, callee] = [incident.part("subscript", "value"), incident.part("call", "function")];
  if (role === "result")
    return `${quoted(within ?? "")}, which Python calls${at}, gives ${kindOf(got)} and has to give ${needed}.`;
  if (!holder)
    return `${accountOf(incident, got)} ${callee ? quoted(`${callee.text}()`) : "The code"} needs ${needed}.`;
  const index =
    got === "tuple" ? "it is given several" : stated(incident, incident.part("subscript", "subscript"), got);
  return `${stated(incident, holder, incident.typeOf(holder) ?? within ?? "sequence")}, so it takes ${needed} in \`[]\`, but ${index}${at}.`;
}

function missingAttribute(incident: Incident, { owner, name }: FaultOf<"attribute">): string {
  const [ownName, at] = [quoted(owner.name ?? ""), where(incident)];
  if (owner.type === "module") return `The module ${ownName} has no ${quoted(name)}${at}.`;
  if (isAmong(owner.type, CLASS)) return `${ownName}${at} is the class itself, which has no ${quoted(name)}.`;
  return `${accountOf(incident, owner.type)} ${capitalised(kindOf(owner.type))} has no ${quoted(name)}.`;
}

function refusedOperands(incident: Incident, { operator, types }: FaultOf<"operands">): string {
  const { node, operands } = incident;
  const isWritten = isA(node, "binary_operator", "comparison_operator", "augmented_assignment");
  const sides = types.length === 1 && isWritten ? operands.map((one) => incident.typeOf(one)) : types;
  const [left, right = types[0]] = sides;
  if (!isWritten || operands.length !== 2 || !left || !right)
    return `${failing(incident)} fails because ${quoted(operator)} does not work on ${listed(types.map(kindOf))}.`;
  if (types.includes("NoneType"))
    return `${accountOf(incident, "NoneType")} ${quoted(operator)} does not work on None.`;
  const both = `${stated(incident, operands[0], left)} and ${stated(incident, operands[1], right)}`;
  const verb = node.type === "comparison_operator" ? "compare" : "combine";
  return `${both}, so ${quoted(operator)}${where(incident)} cannot ${verb} them.`;
}

/** " Here `n` is `3` and `items` is `[]`." */
export function knownValues({ frames }: Incident): string {
  const facts = (frames.at(-1)?.operands ?? [])
    .filter(({ text, value }) => value.name === undefined && value.repr !== text && !value.repr.startsWith("<"))
    .map(({ text, value }) => {
      const isShort = value.repr.length <= 40 && !value.repr.includes("\n");
      return `${quoted(text)} is ${isShort ? quoted(value.repr) : value.summary}`;
    });
  return facts.length ? ` Here ${listed([...new Set(facts)].slice(0, 3))}.` : "";
}

function inPythonsWords(incident: Incident, { type, message }: Failure): string {
  const { node, isPlaced } = incident;
  const first = (message.trim().split("\n")[0] ?? "").slice(0, 200).replaceAll("`", "'").replace(/\.$/, "");
  const error = `${quoted(type)}${first && `: ${first}`}.`;
  if (!isPlaced) return `The code stops with ${error}`;
  if (incident.is("SyntaxError") && incident.isInSnippet)
    return `Python cannot compile the code${where(incident)}: ${first}.`;
  if (incident.is("DocTestFailure")) return `The example${where(incident)} fails: ${first}.`;
  if (node.type === "raise_statement") return `The code itself raises${where(incident)} ${error}`;
  const head = field(node, "body") ? (node.text.split("\n")[0] ?? "") : node;
  return `${quoted(head)}${where(incident)} fails with ${error}${knownValues(incident)}`;
}
