import { LINK_WORDS, wordsOf } from "../../libraries/names";
import { BINARY_METHODS, COMPARISON_METHODS, UNARY_METHODS } from "../../libraries/operators";
import { isStore, keywordsOf } from "../../python/nodes";
import { parametersOf } from "../../python/source";
import { words } from "../../python/table";
import { field } from "../../python/tree";
import { Usage } from "../../python/usage";
import { EACH, ENTERED, ITEM, OUTCOME, RESULT } from "../../python/uses";
import { CLASS, type Kind, madeByCall, OBJECT } from "../kind";
import { unique } from "../lists";
import { needsOf } from "../needs";
import { ownClasses } from "../own-class";
import { call, code, type FunctionShape, type Member, type ObjectShape, record, type Shape, scalar } from "../shape";
import type { Slot } from "../slot";
import { bytesWriter, carriesBytes, givesBytes } from "./byte-stream";
import { makeFunction } from "./function";
import { makeItems } from "./sequence";

const ITSELF: Shape = { kind: "itself" };
/** Every object has these already. */
const INHERITED = words(
  "class dict doc module init new str repr eq hash setattr getattribute getattr sizeof dir mro bases subclasses",
).map((name) => `__${name}__`);
const ERROR_ENDINGS = words("Error Exception Warning Invalid");

const method = (parameters: string[], returns: Shape | null, async = false): FunctionShape => ({
  kind: "function",
  parameters,
  returns,
  async,
});

function className(name: string): string {
  const written = wordsOf(name)
    .reverse()
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join("");
  return written === "Self" || written === "Cls" ? "Owner" : written.length > 2 ? written : "StandIn";
}

/** A chain such as `a.b().c()` needs one class, not one for each link: methods in the middle return their object. */
function foldChains(slot: Slot, start: Usage): { usage: Usage; chained: Set<string> } {
  const chained = new Set<string>();
  let usage = start;
  for (let round = 0; round < 12; round++) {
    const links = usage.steps.flatMap((step) => {
      const result =
        step === ENTERED || step === OUTCOME
          ? usage.part(step)
          : step.startsWith(".") && usage.calls(step.slice(1)).length
            ? usage.part(step, RESULT)
            : null;
      const named = step.startsWith(".") && (result?.names.length || result?.has("await"));
      if (!result || [...result.nodes].every((node) => usage.nodes.has(node))) return [];
      if (!chained.has(step) && (named || !result.uses.length || slot.likeliest(result) !== OBJECT)) return [];
      chained.add(step);
      return [result];
    });
    if (!links.length) break;
    usage = usage.with(...links);
  }
  return { usage, chained };
}

function attributeMembers(slot: Slot, usage: Usage, chained: Set<string>): Member[] {
  const read = usage.all("attribute").filter((use) => !use.store && !INHERITED.includes(use.name));
  const extra = needsOf(slot).members.filter((name) => !Object.hasOwn(SPECIAL, name));
  const isOfBytes = carriesBytes(`${slot.id} ${slot.name}`, usage);
  return unique([...read.map((use) => use.name), ...extra]).map((name): Member => {
    const step = `.${name}`;
    const writer = isOfBytes && !slot.isConstrained(step) ? bytesWriter(name) : undefined;
    if (writer) return [name, writer];
    if (chained.has(step) && !slot.isConstrained(step)) return [name, { kind: "function", returns: ITSELF }];
    const known = usage.steps.includes(step);
    const part = known
      ? usage.part(step)
      : new Usage(
          usage.source,
          usage.source.attributes(name).filter((node) => !isStore(node)),
        );
    if (LINK_WORDS.has(name) && !part.has("call", "attribute", "operator", "index") && !slot.isConstrained(step))
      return [name, scalar(null)];
    return [
      name,
      slot.part(step, part, {
        name,
        prefer: part.has("base", "catch") ? undefined : part.has("call") ? "function" : undefined,
        ...(isOfBytes && givesBytes(name) && { raw: true }),
        ...slot.members?.(name),
      }),
    ];
  });
}

/** Special methods that need nothing from the uses. */
const SPECIAL: Record<string, FunctionShape> = {
  __len__: method([], scalar(3)),
  __hash__: method([], scalar(1)),
  __contains__: method(["item"], scalar(true)),
  __setitem__: method(["key", "value"], null),
  __delitem__: method(["key"], null),
  __call__: { kind: "function", returns: ITSELF },
  __getitem__: method(["key"], ITSELF),
  __iter__: method([], code("iter([self, self])")),
  __enter__: method([], ITSELF),
  ...Object.fromEntries([
    ...Object.values(BINARY_METHODS).flatMap((name) =>
      [name, `r${name}`].map((side) => [`__${side}__`, method(["other"], ITSELF)]),
    ),
    ...Object.values(UNARY_METHODS).map((name) => [`__${name}__`, method([], ITSELF)]),
    ...Object.values(COMPARISON_METHODS).map(([name]) => [`__${name}__`, method(["other"], scalar(true))]),
  ]),
  __exit__: method(["*error"], null),
  __aexit__: method(["*error"], null, true),
};

function specialMembers(slot: Slot, usage: Usage, chained: Set<string>): Member[] {
  const members: Member[] = [];
  const add = (name: string, shape: Shape | undefined = SPECIAL[name]) =>
    shape && !members.some(([other]) => other === name) && members.push([name, shape]);
  const resultOf = (step: string, part = usage.part(step)) =>
    chained.has(step) || !part.uses.length ? ITSELF : slot.part(step, part);
  const passedTo = (callee: string) => usage.all("argument").some((use) => use.callee === callee);
  const indexes = usage.all("index");

  if (usage.has("call", "decorate"))
    add("__call__", makeFunction({ ...slot, usage, path: [...slot.path, ".__call__"] }));
  if (indexes.some((use) => !use.store)) {
    const items = usage.steps.filter((step) => step.startsWith("[")).map((step) => usage.part(step));
    add("__getitem__", method(["key"], items.length ? slot.part("<item>", usage.part(ITEM).with(...items)) : ITSELF));
  }
  // Without `__iter__`, Python would iterate through `__getitem__` for ever.
  if (usage.has("iterate", "unpack") || (indexes.some((use) => !use.store) && usage.has("argument", "keep"))) {
    add(
      "__iter__",
      method(
        [],
        call("iterator", "iter", [{ kind: "collection", type: "list", items: makeItems({ ...slot, usage }) }]),
      ),
    );
  }
  if (usage.has("async-iterate")) {
    add("__aiter__", method([], ITSELF));
    add("__anext__", { ...method([], null, true), raises: "StopAsyncIteration" });
  }
  if (passedTo("next")) add("__next__", method([], slot.part("<next>", usage.part(EACH))));
  if (usage.has("await")) add("__await__", method([], call("iterator", "iter", [code("()")])));
  for (const [kind, prefix] of [
    ["enter", "__"],
    ["async-enter", "__a"],
  ] as const) {
    if (!usage.has(kind)) continue;
    add(`${prefix}enter__`, method([], resultOf(ENTERED), kind === "async-enter"));
    add(`${prefix}exit__`);
  }
  for (const { op, other, left, node } of usage.all("operator")) {
    const comparison = COMPARISON_METHODS[op];
    const binary = BINARY_METHODS[op];
    if (!other) add(`__${UNARY_METHODS[op]}__`, method([], resultOf(OUTCOME)));
    else if (binary)
      add(
        `__${left || (node.type === "augmented_assignment" && node.children[0] !== other) ? "" : "r"}${binary}__`,
        method(["other"], resultOf(OUTCOME)),
      );
    else if (comparison)
      add(
        `__${comparison[left ? 0 : 1]}__`,
        method(["other"], chained.has(OUTCOME) ? ITSELF : scalar(node.parent?.type !== "while_statement")),
      );
  }
  if (passedTo("len")) add("__len__");
  if (usage.has("contains")) add("__contains__");
  if (usage.has("hash", "key")) add("__hash__");
  if (indexes.some((use) => use.store || use.node.parent?.type === "augmented_assignment")) add("__setitem__");
  if (indexes.some((use) => use.node.parent?.type === "delete_statement")) add("__delitem__");
  for (const name of needsOf(slot).members) if (name.startsWith("__")) add(name);
  return members;
}

function membersFor(slot: Slot, start: Usage): Member[] {
  const { usage, chained } = foldChains(slot, start);
  slot.alsoAt(usage);
  const members = [...attributeMembers(slot, usage, chained), ...specialMembers(slot, usage, chained)];
  return members.filter(([name], i) => members.findIndex(([other]) => other === name) === i);
}

function makeObject(slot: Slot): ObjectShape {
  return { kind: "object", name: className(slot.name), site: slot.id, members: membersFor(slot, slot.usage) };
}

export function makeClass(slot: Slot): ObjectShape {
  const { usage } = slot;
  const instance = usage.part(RESULT);
  const isError =
    usage.has("catch", "raise") || instance.has("raise") || ERROR_ENDINGS.some((ending) => slot.name.endsWith(ending));
  const statics = new Usage(
    usage.source,
    usage.all("attribute").map((use) => ({ use, step: `.${use.name}`, seeds: use.store ? [] : [use.node] })),
  );
  const own = attributeMembers(slot, statics, new Set()).map(
    ([name, shape]): Member => [name, shape.kind === "function" ? { ...shape, static: true } : shape],
  );
  const inherited = membersFor(
    {
      ...slot,
      constraints: slot.constraints.filter((one) => one.kind !== "member" || Object.hasOwn(SPECIAL, one.name)),
    },
    instance,
  ).filter(([name]) => !own.some(([other]) => other === name));
  const takesArguments =
    usage.has("base") ||
    usage.calls("__init__").length > 0 ||
    usage.all("call").some((use) => field(use.node, "arguments")?.children.length);
  const keywords = usage.all("call").some((use) => keywordsOf(use.node).size);
  const members = [...own, ...inherited];
  if (takesArguments && (!isError || keywords)) members.unshift(["__init__", { kind: "function", returns: null }]);
  if (usage.has("index")) members.push(["__class_getitem__", { ...method(["item"], ITSELF) }]);
  if (usage.all("base").some((use) => field(use.node, "superclasses")?.text.includes("=")))
    members.push(["__init_subclass__", { kind: "function", returns: null }]);
  return {
    kind: "class",
    name: /^[A-Z]\w*$/.test(slot.name) ? slot.name : className(slot.name),
    site: slot.id,
    members,
    base: isError ? (slot.name.endsWith("Warning") ? "Warning" : "Exception") : undefined,
  };
}

/** An instance of one of the snippet's own classes. */
export function makeOwnInstance(slot: Slot, name: string): Shape {
  const { source } = slot.usage;
  const definition = ownClasses(source).find((node) => field(node, "name")?.text === name);
  const required = (definition ? parametersOf(definition) : []).filter(
    (parameter) => !parameter.parent?.type.includes("default"),
  );
  const args = required.map((parameter) =>
    slot.part(`(${parameter.text})`, new Usage(source, [{ target: parameter }]), { name: parameter.text }),
  );
  return call(name, name, args);
}

export const objects: Kind[] = [
  { type: OBJECT, traits: [], make: makeObject, others: { absent: [{ kind: "shape", shape: record([]) }] } },
  { type: CLASS, traits: [], make: makeClass, others: { vary: [] } },
  madeByCall({ type: "Exception", traits: [] }, "Exception", () => [scalar("made-up error")]),
];
