import { type Expectation, expectation, expectedOf } from "../libraries/expectations";
import { hasMember, membersOf } from "../libraries/members";
import { suggestedType } from "../libraries/names";
import { argumentsOf, isDisplay, lastName, operatorOf, stringOf } from "../python/nodes";
import type { Source } from "../python/source";
import { field, type Node } from "../python/tree";
import type { Usage } from "../python/usage";
import type { Use } from "../python/uses";
import { evidentType } from "./evident";
import { REAL_TYPES, type Trait, type ValueType } from "./types";

/** What one use says of a type: a vote for or against it, or `false` when the type cannot do this at all. */
type Vote = number | false;

const UNIVERSAL = /^__(class|doc|str|repr|eq|hash|sizeof|dir|getattribute)__$/;
const DUNDER_TRAITS: Record<string, Trait> = {
  __len__: "length",
  __iter__: "iterate",
  __getitem__: "position",
  __contains__: "iterate",
};

/** What the functions that a value is passed to want it to be. */
export function expectationsOf(usage: Usage): Expectation[] {
  return usage.all("argument").flatMap((use) => expectedBy(use) ?? []);
}

function expectedBy(use: Use & { kind: "argument" }): Expectation | undefined {
  const expected = expectedOf(use.callee, use.position);
  return use.nested && expected?.name !== "class" ? expectation(expected?.item) : expected;
}

export function voteOnExpectation(expected: Expectation, type: string): number {
  const place = expected.types.indexOf(type);
  return place < 0 ? -5 : place === 0 ? 1.5 : 0;
}

export function vote(use: Use, type: ValueType, source: Source): Vote {
  const can = (trait: Trait, bonus = 0): Vote => type.traits.has(trait) && bonus;
  switch (use.kind) {
    case "attribute":
      return voteOnAttribute(use, type);
    case "call":
    case "decorate":
      return can("call");
    case "index":
      return use.store && !type.traits.has("store") ? false : voteOnIndex(use.keys, type, source);
    case "iterate":
      return can("iterate");
    case "contains":
      return type.name === "str" && /int|float/.test(evidentType(source, use.other) ?? "") ? false : can("iterate");
    case "unpack":
      return can("iterate", type.name === "tuple" ? 2 : type.name === "str" ? -2 : 0);
    case "spread-keys":
      return can("mapping");
    case "hash":
      return can("hash");
    case "enter":
      return can("enter", -2);
    case "operator":
      return voteOnOperator(use, type, source);
    case "key":
      return voteAsKey(source.resolve(use.other), type, source);
    case "within": {
      const other = source.resolve(use.other);
      const wanted = evidentType(source, isDisplay(other) ? other.children[0] : other);
      return wanted === type.name && (isDisplay(other) || wanted === "str") ? 4 : can("hash") || -1;
    }
    case "format":
      if (/^:.*%[A-Za-z]/.test(use.spec))
        return type.name === "datetime.datetime" ? 4 : type.name === "datetime.date" && 3;
      if (/[dxXob]$/.test(use.spec)) return type.name === "int" ? 2 : can("number", -3);
      return /[feg%]$/.test(use.spec) ? can("number", type.name === "float" ? 2 : type.traits.has("hash") ? 0 : -5) : 0;
    case "parse":
      return /^(str|bytes|io\..*)$/.test(type.name) ? 0 : -3;
    case "argument": {
      const expected = expectedBy(use);
      const tested = use.callee === "isinstance" && use.position === 0 ? argumentsOf(use.node)[1] : undefined;
      if (tested)
        return (isDisplay(tested) ? tested.children : [tested]).some(
          (node) => lastName(node) === type.name.split(".").at(-1),
        )
          ? 4
          : 0;
      return expected ? voteOnExpectation(expected, type.name) : 0;
    }
    case "test":
      return type.traits.has("number") && type.traits.has("iterate") ? -5 : type.name === "bool" ? 1.7 : 0;
    case "keep":
      return 0;
    default:
      return false;
  }
}

function voteOnAttribute(use: Use & { kind: "attribute" }, { name, traits }: ValueType): Vote {
  if (UNIVERSAL.test(use.name) || traits.has(DUNDER_TRAITS[use.name] ?? "")) return 0;
  const { methods, fields } = membersOf(name);
  if (use.store && name === "function") return -4;
  if (use.called ? methods.has(use.name) : fields.has(use.name))
    return use.store && !name.startsWith("pandas") ? false : 0;
  // A method that is passed on, not called.
  if (!use.called && !use.store && methods.has(use.name)) return -3;
  // A table's columns can be read as attributes.
  return name === "pandas.DataFrame" && !use.called && !use.name.startsWith("_") ? -2.5 : false;
}

/** Whether the attribute is one that few kinds of object have. */
export function isTelling(use: Use): boolean {
  if (
    use.kind !== "attribute" ||
    /^(name|size|value|data|text|title|index|count|width|height|mode|parent|args|get|run|set|add|update|close|start|end|save|show|load|copy|type|flags|status|info|filter|all|first|open|path|root|level|clear|remove|insert|find|select)$/.test(
      use.name,
    )
  )
    return false;
  return REAL_TYPES.some(({ name }) => hasMember(name, use.name));
}

function voteOnIndex(keys: Node[], { name, traits }: ValueType, source: Source): Vote {
  const [key] = keys;
  if (keys.length > 1)
    return traits.has("grid") ? 2 : traits.has("mapping") && keys.every((part) => part.type !== "slice") && 0;
  if (key?.type === "slice") return traits.has("slice") && 0;
  const keyType = evidentType(source, key);
  if (keyType === "str") return traits.has("key") && 0;
  if (keyType === "int") return traits.has("position") && (traits.has("mapping") ? -1 : 0);
  const mask =
    keyType === "list" ||
    /^(comparison|unary)_operator$/.test(key?.type ?? "") ||
    /[&|]|\.(isin|isnull|notnull|isna|notna|contains)\(/.test(key?.text ?? "");
  if (mask)
    return (
      traits.has("number") &&
      traits.has("iterate") &&
      (name === "pandas.DataFrame" && /["']/.test(key?.text ?? "") ? 2 : 0)
    );
  const keyed = /key|name|word|^k$|id$/i.test(lastName(key));
  return (
    (traits.has("position") || traits.has("key")) && (keyed && traits.has("mapping") ? 2 : name === "str" ? -0.5 : 0)
  );
}

function voteAsKey(container: Node, { name, traits }: ValueType, source: Source): Vote {
  const owner = evidentType(source, container);
  const first = container.type === "dictionary" ? container.children[0]?.children[0] : undefined;
  const wanted = first ? evidentType(source, first) : /list|tuple|str/.test(owner ?? "") ? "int" : undefined;
  if (wanted) return name === wanted ? 4 : -2;
  return name === "int" || name === "str" ? 1 : traits.has("hash") ? -1 : name === "list" ? -2 : -4;
}

function voteOnOperator(use: Use & { kind: "operator" }, { name, traits }: ValueType, source: Source): Vote {
  const { op } = use;
  let chain = use.node;
  while (op === "+" && chain.parent?.type === "binary_operator" && operatorOf(chain.parent) === "+")
    chain = chain.parent;
  const other =
    evidentType(source, use.other) ?? (op === "+" && chain !== use.node ? evidentType(source, chain) : undefined);
  const same = other === name ? 3 : 0;
  const numeric = other === "int" || other === "float";
  if (/^(==|!=|is|is not)$/.test(op)) return same;
  if (op === "/" && (other === "str" || name === "pathlib.Path")) return name === "pathlib.Path" && !numeric && 0;
  if (op === "%" && use.left && name === "str") return numeric ? -4 : other ? 2 : -1;
  if (op === "*" && traits.has("join") && traits.has("iterate")) return other && other !== "int" ? false : -2;
  if (op === "*" && (other === "str" || other === "list")) return name === "int" && 3;
  if (op === "@") return traits.has("grid") && 0;
  if (/^[&|^~]$|<<|>>/.test(op))
    return traits.has("bits") && (traits.has("mapping") && op !== "|" ? false : same + (name === "int" ? 1 : 0));
  if (other?.startsWith("datetime"))
    return (
      /^datetime|Timestamp|DatetimeIndex/.test(name) &&
      (op === "+" && other !== "datetime.timedelta"
        ? name === "datetime.timedelta"
          ? 3
          : -3
        : name === "datetime.timedelta"
          ? 0
          : same)
    );
  if (/^(str|list|tuple|bytes|set)$/.test(other ?? ""))
    return name === other ? 3 : traits.has("number") && traits.has("iterate") && -1;
  // The other operand's name is weak evidence too: what is added to a score is a number.
  const partner = lastName(use.other) || (stringOf(field(use.other, "subscript")) ?? "");
  if (!other && partner.length > 2 && /^(int|float)$/.test(suggestedType(partner) ?? "") && !traits.has("number"))
    return -8;
  if (traits.has("number")) return numeric ? same / 3 : 0.7;
  if (numeric) return false;
  return traits.has(op === "+" ? "join" : op === "-" ? "subtract" : /^[<>]/.test(op) ? "order" : "number") && 0;
}
