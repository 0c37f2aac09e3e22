import { call, code, NONE, scalar } from "../shape";
import type { Make } from "../spot";
import { CLASS, OBJECT } from "../types";
import { makeModule } from "../world/module";
import { makeArray } from "./array";
import { makeDict } from "./dict";
import { makeFunction } from "./function";
import { LIBRARY_MAKERS } from "./library";
import { makeBool, makeNumber } from "./number";
import { makeClass, makeObject, makeOwnInstance } from "./object";
import { makeSequence } from "./sequence";
import { makeSeries, makeTable } from "./table";
import { makeBytes, makeText } from "./text";

const MAKERS = new Map<string, Make>([
  ["NoneType", () => NONE],
  ["bool", makeBool],
  ["int", (spot) => makeNumber(spot, "int")],
  ["float", (spot) => makeNumber(spot, "float")],
  ["complex", () => code("3 + 4j", "complex")],
  ["str", (spot) => scalar(makeText(spot))],
  ["bytes", makeBytes],
  ["list", (spot) => makeSequence(spot, "list")],
  ["tuple", (spot) => makeSequence(spot, "tuple")],
  ["set", (spot) => makeSequence(spot, "set")],
  ["dict", makeDict],
  ["function", makeFunction],
  ["Exception", () => call("Exception", "Exception", [scalar("made-up error")])],
  ["numpy.ndarray", makeArray],
  ["pandas.DataFrame", makeTable],
  ["pandas.Series", makeSeries],
  ["module", makeModule],
  [OBJECT, makeObject],
  [CLASS, makeClass],
  ...Object.entries(LIBRARY_MAKERS),
]);

/** Any other name is that of a class of the snippet. */
export function makerOf(type: string): Make {
  return MAKERS.get(type) ?? ((spot) => makeOwnInstance(spot, type));
}
