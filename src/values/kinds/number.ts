import { byName, NUMBERS } from "../../libraries/names";
import { accumulatesBy } from "../accumulator";
import { values } from "../constraint";
import { expectationsOf } from "../expected";
import { shouldHold } from "../from-uses";
import { type Kind, madeByCall, NUMBER } from "../kind";
import { cycle } from "../lists";
import { needsOf } from "../needs";
import { code, NONE, type Scalar, scalar } from "../shape";
import { literalFor, type Slot } from "../slot";

const PLAIN = { int: [3, 1, 2, 5, 4, 8, 6, 9, 7], float: [2.5, 0.5, 1.5, 4.25, 3.75] };

export function makeNumber(slot: Slot, type: "int" | "float"): Scalar {
  const value = numberFor(slot, type);
  return { kind: "scalar", type, value: type === "int" ? Math.ceil(value) : value };
}

function usualNumber({ usage, name, index, path, salt = 0 }: Slot, type: "int" | "float"): number {
  const isAddedTo = usage.all("operator").some((use) => use.op === "+" && use.node.type === "augmented_assignment");
  if (!path.length && isAddedTo && /count|total|sum|ctr/i.test(name)) return 0;
  const op = path.length ? undefined : accumulatesBy(usage);
  // What a `while` test reads is the loop's input.
  if (op && !usage.all("operator").some(({ node }) => node.parent?.type === "while_statement"))
    return op === "*" ? 1 : 0;
  if (usage.has("key")) return cycle([1, 0, 2], index);
  const named = /status_?code/i.test(name) ? [200] : byName(NUMBERS, name);
  if (named) return cycle(named, index);
  return cycle(PLAIN[type], index + (path.length || usage.has("operator") ? 3 * salt : 0));
}

function numberFor(slot: Slot, type: "int" | "float"): number {
  const { usage, index } = slot;
  const given = literalFor(slot);
  if (typeof given === "number") return given;
  if (expectationsOf(usage).some((expected) => expected.name === "axis")) return 0;
  const value = usualNumber(slot, type);
  // Among siblings, every other one passes the code's test, so that both branches run.
  if (index % 2) return value;
  const { hoped, tests } = needsOf(slot);
  const wanted = hoped.filter((one) => typeof one === "number");
  if (wanted.length) return cycle(wanted, index / 2);
  const test = tests.find(({ op, bound }) => op !== "==" && op !== "!=" && typeof bound === "number");
  if (!test) return value;
  const [bound, side] = [Number(test.bound), test.op.startsWith(">") ? 1 : -1];
  return (value - bound) * side > 0 ? value : bound + side * (1 + index);
}

function makeBool(slot: Slot): Scalar {
  const { usage, index } = slot;
  const given = literalFor(slot);
  if (typeof given === "boolean") return scalar(given);
  const [tested] = [...usage.nodes].filter((node) => usage.all("test").some((use) => use.node === node.parent));
  // A loop on a constant would never end.
  const wanted =
    tested?.parent?.type === "while_statement" && tested.type === "call" ? false : !tested || shouldHold(tested);
  return scalar(index % 2 === 0 ? wanted : !wanted);
}

const OTHERS: Kind["others"] = {
  vary: values([0, 1, -1, 100, 2, 1000]),
  edge: values([0]),
  invalid: values([-1, "abc"]),
  zero: values([0]),
};

export const numbers: Kind[] = [
  {
    type: "int",
    prior: 1.9,
    traits: [...NUMBER, "bits"],
    make: (slot) => makeNumber(slot, "int"),
    others: { ...OTHERS, mend: values([0, 1, 10]), absent: values([100]) },
  },
  {
    type: "float",
    prior: 1,
    traits: NUMBER,
    make: (slot) => makeNumber(slot, "float"),
    others: { ...OTHERS, mend: values([1, 0], "float") },
  },
  { type: "bool", prior: 0.5, traits: [...NUMBER, "bits"], make: makeBool },
  { type: "complex", prior: -2, traits: ["number", "hash", "subtract"], make: () => code("3 + 4j", "complex") },
  madeByCall({ type: "decimal.Decimal", prior: -2, traits: NUMBER }, "decimal:Decimal", () => [scalar("9.99")]),
  { type: "NoneType", traits: ["hash"], make: () => NONE },
];
