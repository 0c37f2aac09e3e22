import { CONTAINER_OTHERS, type Kind, type Trait } from "../kind";
import type { Make } from "../slot";
import { arrays } from "./array";
import { dates } from "./date";
import { dicts } from "./dict";
import { files } from "./file";
import { functions } from "./function";
import { markup } from "./markup";
import { modules } from "./module";
import { numbers } from "./number";
import { makeOwnInstance, objects } from "./object";
import { patterns } from "./patterns";
import { pictures } from "./picture";
import { sequences } from "./sequence";
import { tables } from "./table";
import { texts } from "./text";
import { tools } from "./tool";
import { windows } from "./window";

const KINDS: Kind[] = [
  ...texts,
  ...numbers,
  ...sequences,
  ...dicts,
  ...functions,
  ...tables,
  ...arrays,
  ...dates,
  ...files,
  ...patterns,
  ...pictures,
  ...markup,
  ...tools,
  ...windows,
  ...objects,
  ...modules,
];

const BY_TYPE = new Map(KINDS.map((kind) => [kind.type, kind]));

/** The real types that deduction chooses among, commonest first. */
export const REAL_KINDS = KINDS.filter((kind): kind is Kind & { prior: number } => kind.prior !== undefined).sort(
  (a, b) => b.prior - a.prior,
);

export const EVIDENT_KINDS = KINDS.filter((kind) => kind.isEvident);

export const kindOf = (type: string): Kind | undefined => BY_TYPE.get(type);
export const hasTrait = (type: string, trait: Trait): boolean => kindOf(type)?.traits.includes(trait) ?? false;

/** A list, tuple, set or dict, or one of their relatives. */
export const isContainer = (type: string): boolean => kindOf(type)?.others === CONTAINER_OTHERS;

/** Any other name is that of a class of the snippet. */
export const makerOf = (type: string): Make => kindOf(type)?.make ?? ((slot) => makeOwnInstance(slot, type));
