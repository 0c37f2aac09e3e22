import { evidentType } from "../libraries/evident-type";
import type { Expectation } from "../libraries/expectations";
import { hasMember, membersOf } from "../libraries/members";
import { suggestedType } from "../libraries/names";
import { argumentsOf, calledName, isDisplay, lastName, operatorOf, stringOf } from "../python/nodes";
import type { Source } from "../python/source";
import { words } from "../python/table";
import { descendants, field, isA, type Node } from "../python/tree";
import type { Use } from "../python/uses";
import { expectedBy } from "./expected";
import { isRelation } from "./from-uses";
import type { Kind, Trait } from "./kind";
import { REAL_KINDS } from "./kinds";

/** What one use says of a type: a vote for or against it, or `false` when the type cannot do this at all. */
type Vote = number | false;

const UNIVERSAL = words("__class__ __doc__ __str__ __repr__ __eq__ __hash__ __sizeof__ __dir__ __getattribute__");
/** Attributes that all kinds of object have, so that they say nothing of the type. */
const COMMON = new Set(
  words(`name size value data text title index count width height mode parent args get run set add update close start
  end save show load copy type flags status info filter all first open path root level clear remove insert find select`),
);
const MASKS = words("isin isnull notnull isna notna contains");
const isNumeric = (type: string | undefined) => type === "int" || type === "float";
const DUNDER_TRAITS: Record<string, Trait> = {
  __len__: "length",
  __iter__: "iterate",
  __getitem__: "position",
  __contains__: "iterate",
};

export function voteOnExpectation(expected: Expectation, type: string): number {
  const place = expected.types.indexOf(type);
  return place < 0 ? -5 : place === 0 ? 1.5 : 0;
}

export function vote(use: Use, kind: Kind, source: Source): Vote {
  const can = (trait: Trait, bonus = 0): Vote => kind.traits.includes(trait) && bonus;
  switch (use.kind) {
    case "attribute":
      return voteOnAttribute(use, kind);
    case "call":
    case "decorate":
      return can("call");
    case "index":
      return use.store && !kind.traits.includes("store") ? false : voteOnIndex(use.keys, kind, source);
    case "iterate":
      return can("iterate");
    case "contains":
      return kind.type === "str" && isNumeric(evidentType(source, use.other)) ? false : can("iterate");
    case "unpack":
      return can("iterate", kind.type === "tuple" ? 2 : kind.type === "str" ? -2 : 0);
    case "spread-keys":
      return can("mapping");
    case "hash":
      return can("hash");
    case "enter":
      return can("enter", -2);
    case "operator":
      return voteOnOperator(use, kind, source);
    case "key":
      return voteAsKey(source.resolve(use.other), kind, source);
    case "within": {
      const other = source.resolve(use.other);
      const wanted = evidentType(source, isDisplay(other) ? other.children[0] : other);
      return wanted === kind.type && (isDisplay(other) || wanted === "str") ? 4 : can("hash") || -1;
    }
    case "format":
      if (/^:.*%[A-Za-z]/.test(use.spec))
        return kind.type === "datetime.datetime" ? 4 : kind.type === "datetime.date" && 3;
      if (/[dxXob]$/.test(use.spec)) return kind.type === "int" ? 2 : can("number", -3);
      return /[feg%]$/.test(use.spec)
        ? can("number", kind.type === "float" ? 2 : kind.traits.includes("hash") ? 0 : -5)
        : 0;
    case "parse":
      return kind.type === "str" || kind.type === "bytes" || kind.type.startsWith("io.") ? 0 : -3;
    case "argument": {
      if (use.callee === "int" && use.position === 0 && argumentsOf(use.node).length > 1)
        return kind.type === "str" && 2;
      const expected = expectedBy(use);
      const tested = use.callee === "isinstance" && use.position === 0 ? argumentsOf(use.node)[1] : undefined;
      if (tested)
        return (isDisplay(tested) ? tested.children : [tested]).some(
          (node) => lastName(node) === kind.type.split(".").at(-1),
        )
          ? 4
          : 0;
      return expected ? voteOnExpectation(expected, kind.type) : 0;
    }
    case "test":
      return kind.traits.includes("number") && kind.traits.includes("iterate") ? -5 : kind.type === "bool" ? 1.7 : 0;
    case "keep":
      return 0;
    default:
      return false;
  }
}

function voteOnAttribute(use: Use & { kind: "attribute" }, { type: name, traits }: Kind): Vote {
  if (UNIVERSAL.includes(use.name) || traits.some((trait) => trait === DUNDER_TRAITS[use.name])) return 0;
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
  if (use.kind !== "attribute" || COMMON.has(use.name)) return false;
  return REAL_KINDS.some(({ type }) => hasMember(type, use.name));
}

function voteOnIndex(keys: Node[], { type: name, traits }: Kind, source: Source): Vote {
  const [key] = keys;
  if (keys.length > 1)
    return traits.includes("grid") ? 2 : traits.includes("mapping") && keys.every((part) => part.type !== "slice") && 0;
  if (key?.type === "slice") return traits.includes("slice") && 0;
  const keyType = evidentType(source, key);
  if (keyType === "str") return traits.includes("key") && 0;
  if (keyType === "int") return traits.includes("position") && (traits.includes("mapping") ? -1 : 0);
  const isTest = (node: Node) => MASKS.includes(calledName(node)) || ["&", "|"].includes(operatorOf(node));
  const parts = key ? descendants(key) : [];
  const mask = keyType === "list" || isA(key, "comparison_operator", "unary_operator") || parts.some(isTest);
  if (mask)
    return (
      traits.includes("number") &&
      traits.includes("iterate") &&
      (name === "pandas.DataFrame" && parts.some(({ type }) => type === "string") ? 2 : 0)
    );
  const keyed = /key|name|word|^k$|id$/i.test(lastName(key));
  return (
    (traits.includes("position") || traits.includes("key")) &&
    (keyed && traits.includes("mapping") ? 2 : name === "str" ? -0.5 : 0)
  );
}

function voteAsKey(container: Node, { type: name, traits }: Kind, source: Source): Vote {
  const owner = evidentType(source, container);
  const first = container.type === "dictionary" ? container.children[0]?.children[0] : undefined;
  const wanted = first
    ? evidentType(source, first)
    : ["list", "tuple", "str"].includes(owner ?? "")
      ? "int"
      : undefined;
  if (wanted) return name === wanted ? 4 : -2;
  return name === "int" || name === "str" ? 1 : traits.includes("hash") ? -1 : name === "list" ? -2 : -4;
}

function voteOnOperator(use: Use & { kind: "operator" }, { type: name, traits }: Kind, source: Source): Vote {
  const { op } = use;
  let chain = use.node;
  while (op === "+" && chain.parent?.type === "binary_operator" && operatorOf(chain.parent) === "+")
    chain = chain.parent;
  const other =
    evidentType(source, use.other) ?? (op === "+" && chain !== use.node ? evidentType(source, chain) : undefined);
  const same = other === name ? 3 : 0;
  const numeric = isNumeric(other);
  if (["==", "!=", "is", "is not"].includes(op)) return same;
  if (op === "/" && (other === "str" || name === "pathlib.Path")) return name === "pathlib.Path" && !numeric && 0;
  if (op === "%" && use.left && name === "str") return numeric ? -4 : other ? 2 : -1;
  if (op === "*" && traits.includes("join") && traits.includes("iterate")) return other && other !== "int" ? false : -2;
  if (op === "*" && (other === "str" || other === "list")) return name === "int" && 3;
  if (op === "@") return traits.includes("grid") && 0;
  if (["&", "|", "^", "~", "<<", ">>"].includes(op))
    return (
      traits.includes("bits") && (traits.includes("mapping") && op !== "|" ? false : same + (name === "int" ? 1 : 0))
    );
  if (other?.startsWith("datetime")) return voteBesideDate(name, op, other);
  if (["str", "list", "tuple", "bytes", "set"].includes(other ?? ""))
    return name === other ? 3 : traits.includes("number") && traits.includes("iterate") && -1;
  // The other operand's name is weak evidence too: what is added to a score is a number.
  const partner = lastName(use.other) || (stringOf(field(use.other, "subscript")) ?? "");
  if (!other && partner.length > 2 && isNumeric(suggestedType(partner)) && !traits.includes("number")) return -8;
  if (traits.includes("number")) return numeric ? same / 3 : 0.7;
  if (numeric) return false;
  if (isRelation(op)) return traits.includes("order") && 0;
  return traits.includes(op === "+" ? "join" : op === "-" ? "subtract" : "number") && 0;
}

function voteBesideDate(name: string, op: string, other: string): Vote {
  if (!name.startsWith("datetime") && name !== "pandas.Timestamp" && name !== "pandas.DatetimeIndex") return false;
  const isDuration = name === "datetime.timedelta";
  if (op === "+" && other !== "datetime.timedelta") return isDuration ? 3 : -3;
  return !isDuration && name === other ? 3 : 0;
}
