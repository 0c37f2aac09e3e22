import { type KnownModules, Source } from "../python/source";
import type { Parse } from "../python/tree";
import { receiverType } from "./evident-type";
import { exportsOf, USUAL_ALIASES } from "./imports";

const KNOWN: KnownModules = {
  aliases: USUAL_ALIASES,
  exportsOf,
  receiverType,
};

/** Parses code in the knowledge of the libraries, so that `np.zeros` is `numpy.zeros` even with no import. */
export const readSource = (code: string, parse: Parse): Source => new Source(code, parse(code), KNOWN);
