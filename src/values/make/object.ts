import { LINK_WORDS, wordsOf } from "../../libraries/names";
import { BINARY_METHODS, COMPARISON_METHODS, UNARY_METHODS } from "../../libraries/operators";
import { isStore } from "../../python/nodes";
import { parametersOf } from "../../python/source";
import { field } from "../../python/tree";
import { Usage } from "../../python/usage";
import { EACH, ENTERED, ITEM, OUTCOME, RESULT } from "../../python/uses";
import { deduce, ownClasses } from "../rank";
import { call, code, type FunctionShape, type Member, type ObjectShape, type Shape, scalar } from "../shape";
import { type Spot, unique } from "../spot";
import { OBJECT } from "../types";
import { makeFunction } from "./function";
import { makeItems } from "./sequence";

const ITSELF: Shape = { kind: "itself" };
/** Every object has these already. */
const INHERITED =
  /^__(class|dict|doc|module|init|new|str|repr|eq|hash|setattr|getattribute|getattr|sizeof|dir|mro|bases|subclasses)__$/;

const method = (parameters: string[], returns: Shape | null, async = false): FunctionShape => ({
  kind: "function",
  parameters,
  returns,
  async,
});
const wantsObject = (usage: Usage, name: string) =>
  usage.uses.length > 0 && deduce(usage, { name })[0]?.type === OBJECT;

function className(name: string): string {
  const written = wordsOf(name)
    .reverse()
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join("");
  return /^(Self|Cls)$/.test(written) ? "Owner" : written.length > 2 ? written : "StandIn";
}

/** A chain such as `a.b().c()` needs one class, not one for each link: methods in the middle return their object. */
function foldChains(start: Usage): { usage: Usage; chained: Set<string> } {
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
      if (!chained.has(step) && (named || !wantsObject(result, ""))) return [];
      chained.add(step);
      return [result];
    });
    if (!links.length) break;
    usage = usage.with(...links);
  }
  return { usage, chained };
}

function attributeMembers(spot: Spot, usage: Usage, chained: Set<string>): Member[] {
  const read = usage.all("attribute").filter((use) => !use.store && !INHERITED.test(use.name));
  const extra = spot.choice.members?.filter((name) => !name.startsWith("__") || !SPECIAL[name]) ?? [];
  return unique([...read.map((use) => use.name), ...extra]).map((name): Member => {
    const step = `.${name}`;
    if (chained.has(step) && !spot.chosen(step)) return [name, { kind: "function", returns: ITSELF }];
    const known = usage.steps.includes(step);
    const part = known
      ? usage.part(step)
      : new Usage(
          usage.source,
          usage.source.attributes(name).filter((node) => !isStore(node)),
        );
    if (LINK_WORDS.has(name) && !part.has("call", "attribute", "operator", "index") && !spot.chosen(step))
      return [name, scalar(null)];
    return [
      name,
      spot.part(step, part, {
        name,
        prefer: part.has("base", "catch") ? undefined : part.has("call") ? "function" : undefined,
        ...spot.members?.(name),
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

function specialMembers(spot: Spot, usage: Usage, chained: Set<string>): Member[] {
  const members: Member[] = [];
  const add = (name: string, shape: Shape | undefined = SPECIAL[name]) =>
    shape && !members.some(([other]) => other === name) && members.push([name, shape]);
  const resultOf = (step: string, part = usage.part(step)) =>
    chained.has(step) || !part.uses.length ? ITSELF : spot.part(step, part);
  const passedTo = (callee: string) => usage.all("argument").some((use) => use.callee === callee);
  const indexes = usage.all("index");

  if (usage.has("call", "decorate")) add("__call__", makeFunction({ ...spot, usage, depth: spot.depth + 1 }));
  if (indexes.some((use) => !use.store)) {
    const items = usage.steps.filter((step) => step.startsWith("[")).map((step) => usage.part(step));
    add("__getitem__", method(["key"], items.length ? spot.part("<item>", usage.part(ITEM).with(...items)) : ITSELF));
  }
  // Without `__iter__`, Python would iterate through `__getitem__` for ever.
  if (usage.has("iterate", "unpack") || (indexes.some((use) => !use.store) && usage.has("argument", "keep"))) {
    add(
      "__iter__",
      method(
        [],
        call("iterator", "iter", [{ kind: "collection", type: "list", items: makeItems({ ...spot, usage }) }]),
      ),
    );
  }
  if (usage.has("async-iterate")) {
    add("__aiter__", method([], ITSELF));
    add("__anext__", { ...method([], null, true), raises: "StopAsyncIteration" });
  }
  if (passedTo("next")) add("__next__", method([], spot.part("<next>", usage.part(EACH))));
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
  for (const name of spot.choice.members ?? []) if (name.startsWith("__")) add(name);
  return members;
}

function membersFor(spot: Spot, start: Usage): Member[] {
  const { usage, chained } = foldChains(start);
  spot.alsoAt(usage);
  const members = [...attributeMembers(spot, usage, chained), ...specialMembers(spot, usage, chained)];
  return members.filter(([name], i) => members.findIndex(([other]) => other === name) === i);
}

export function makeObject(spot: Spot): ObjectShape {
  return { kind: "object", name: className(spot.name), site: spot.site, members: membersFor(spot, spot.usage) };
}

export function makeClass(spot: Spot): ObjectShape {
  const { usage } = spot;
  const instance = usage.part(RESULT);
  const isError =
    usage.has("catch", "raise") || instance.has("raise") || /(Error|Exception|Warning|Invalid)$/.test(spot.name);
  const statics = new Usage(
    usage.source,
    usage.all("attribute").map((use) => ({ use, step: `.${use.name}`, seeds: use.store ? [] : [use.node] })),
  );
  const own = attributeMembers(spot, statics, new Set()).map(
    ([name, shape]): Member => [name, shape.kind === "function" ? { ...shape, static: true } : shape],
  );
  const inherited = membersFor(
    { ...spot, choice: { ...spot.choice, members: spot.choice.members?.filter((name) => name in SPECIAL) } },
    instance,
  ).filter(([name]) => !own.some(([other]) => other === name));
  const takesArguments =
    usage.has("base") ||
    usage.calls("__init__").length > 0 ||
    usage.all("call").some((use) => field(use.node, "arguments")?.children.length);
  const keywords = usage.all("call").some((use) => /\w=/.test(use.node.text));
  const members = [...own, ...inherited];
  if (takesArguments && (!isError || keywords)) members.unshift(["__init__", { kind: "function", returns: null }]);
  if (usage.has("index")) members.push(["__class_getitem__", { ...method(["item"], ITSELF) }]);
  if (usage.all("base").some((use) => field(use.node, "superclasses")?.text.includes("=")))
    members.push(["__init_subclass__", { kind: "function", returns: null }]);
  return {
    kind: "class",
    name: /^[A-Z]\w*$/.test(spot.name) ? spot.name : className(spot.name),
    site: spot.site,
    members,
    base: isError ? (/Warning$/.test(spot.name) ? "Warning" : "Exception") : undefined,
  };
}

/** An instance of one of the snippet's own classes. */
export function makeOwnInstance(spot: Spot, name: string): Shape {
  const { source } = spot.usage;
  const definition = ownClasses(source).find((node) => field(node, "name")?.text === name);
  const required = (definition ? parametersOf(definition) : []).filter(
    (parameter) => !parameter.parent?.type.includes("default"),
  );
  const args = required.map((parameter) =>
    spot.part(`(${parameter.text})`, new Usage(source, [{ target: parameter }]), { name: parameter.text }),
  );
  return call(name, name, args);
}
