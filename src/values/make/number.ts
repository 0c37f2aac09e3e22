import { byName, NUMBERS } from "../../libraries/names";
import { expectationsOf } from "../evidence";
import { type Scalar, scalar } from "../shape";
import { cycle, type Spot } from "../spot";
import { hopedFor, shouldHold } from "./wishes";

const PLAIN = { int: [3, 1, 2, 5, 4, 8, 6, 9, 7], float: [2.5, 0.5, 1.5, 4.25, 3.75] };
const VARIANTS = [0, 1, 2, 10, -1, 100];

export function makeNumber(spot: Spot, type: "int" | "float"): Scalar {
  const value = numberFor(spot, type);
  return { kind: "scalar", type, value: type === "int" ? Math.ceil(value) : value };
}

function numberFor({ usage, name, index, choice, depth, salt = 0 }: Spot, type: "int" | "float"): number {
  if (typeof choice.value === "number") return choice.value;
  if (choice.variant) return cycle(VARIANTS, choice.variant - 1);
  if (expectationsOf(usage).some((expected) => expected.name === "axis")) return 0;
  // Among siblings, every other one passes the code's test, so that both branches run.
  const hoped = hopedFor(usage).filter((value) => typeof value === "number");
  if (hoped.length && index % 2 === 0) return cycle(hoped, index / 2);
  const accumulates =
    !depth &&
    /count|total|sum|ctr/i.test(name) &&
    usage.all("operator").some((use) => use.op === "+" && use.node.type === "augmented_assignment");
  const named = /status_?code/i.test(name) ? [200] : byName(NUMBERS, name);
  const value = accumulates
    ? 0
    : usage.has("key")
      ? cycle([1, 0, 2], index)
      : named
        ? cycle(named, index)
        : cycle(PLAIN[type], index + (depth || usage.has("operator") ? 3 * salt : 0));
  for (const use of usage.all("operator")) {
    const bound = usage.source.constant(use.other);
    if (!/^[<>]=?$/.test(use.op) || typeof bound !== "number" || use.node.parent?.type === "while_statement") continue;
    const above = use.op.startsWith(">") === use.left ? shouldHold(use.node) : !shouldHold(use.node);
    if (index % 2 === 0 && (above ? value <= bound : value >= bound)) return bound + (above ? 1 : -1) * (1 + index);
    break;
  }
  return value;
}

export function makeBool({ usage, choice, index }: Spot): Scalar {
  if (typeof choice.value === "boolean") return scalar(choice.value);
  const [tested] = [...usage.nodes].filter((node) => usage.all("test").some((use) => use.node === node.parent));
  // A loop on a constant would never end.
  const wanted =
    tested?.parent?.type === "while_statement" && tested.type === "call" ? false : !tested || shouldHold(tested);
  return scalar((index + (choice.variant ?? 0)) % 2 === 0 ? wanted : !wanted);
}
