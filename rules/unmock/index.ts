import type { SwapRule } from "../../src/engine/rule";
import { deduceClass } from "./deduce-class";
import { deduceDict } from "./deduce-dict";
import { deduceInt } from "./deduce-int";
import { deduceLibrary } from "./deduce-library";
import { deduceList } from "./deduce-list";
import { deduceSet } from "./deduce-set";
import { deduceStr } from "./deduce-str";
import { predictType } from "./predict-type";

/** A swap belongs to the first rule that covers it. */
export const swapRules: SwapRule[] = [
  deduceClass,
  predictType,
  deduceInt,
  deduceStr,
  deduceList,
  deduceDict,
  deduceSet,
  deduceLibrary,
];
