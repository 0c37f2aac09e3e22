import { type KnownModules, Source } from "../python/source";
import type { Parse } from "../python/tree";
import { exportsOf } from "./imports";

const KNOWN: KnownModules = {
  aliases: new Map(Object.entries({ np: "numpy", pd: "pandas", plt: "matplotlib.pyplot", sns: "seaborn" })),
  exportsOf,
};

/** Parses code in the knowledge of the libraries, so that `np.zeros` is `numpy.zeros` even with no import. */
export const readSource = (code: string, parse: Parse): Source => new Source(code, parse(code), KNOWN);
