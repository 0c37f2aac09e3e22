import type { Usage } from "../python/usage";
import { startsEmpty } from "./accumulator";
import type { Comparison, Requirement, Step } from "./constraint";
import { askedBy } from "./from-uses";
import type { Literal } from "./shape";

/** The constraints on one site, gathered for whatever makes its value. */
export interface Needs {
  size: number | undefined;
  /** The size for a list, dict or text: 0 where a loop fills it from nothing. An array that is added to keeps its own. */
  length: number | undefined;
  minSize: number;
  width: number | undefined;
  dimensions: number[] | undefined;
  items: Literal[];
  absent: Literal[];
  members: string[];
  tables: string[];
  raises: string | undefined;
  dated: boolean;
  ragged: boolean;
  dtype: string | undefined;
  /** Tests of the code that some such values should pass, and their siblings fail, so that both branches run. */
  tests: Comparison[];
  /** The values that those tests look for. */
  hoped: Literal[];
}

/** Joins what the uses ask for to the constraints, which are stronger. */
export function needsOf({
  usage,
  constraints = [],
  path,
}: {
  usage: Usage;
  constraints?: Requirement[];
  path?: Step[];
}): Needs {
  const asked = askedBy(usage);
  const all = <Kind extends Requirement["kind"]>(kind: Kind, from = [...asked, ...constraints]) =>
    from.filter((one): one is Requirement & { kind: Kind } => one.kind === kind);
  const absent = all("lacks").map(({ item }) => item);
  const tests = all("compare", asked);
  const size = all("size").at(-1)?.size;
  const isFilledLater = path?.length === 0 && !all("has").length && startsEmpty(usage);
  return {
    size,
    length: size ?? (isFilledLater ? 0 : undefined),
    minSize: Math.max(0, ...all("min-size").map(({ size }) => size)),
    width: all("width").at(-1)?.width,
    dimensions: all("dimensions").at(-1)?.dimensions,
    items: [...new Set(all("has").map(({ item }) => item))].filter((item) => !absent.includes(item)),
    absent,
    members: all("member").map(({ name }) => name),
    tables: all("table").map(({ name }) => name),
    raises: all("raises").at(-1)?.error,
    ragged: all("ragged").length > 0,
    dated: all("dated").length > 0,
    dtype: all("dtype").at(-1)?.dtype,
    tests,
    hoped: tests.filter(({ op }) => op === "==").map(({ bound }) => bound),
  };
}
