import type { Incident } from "../engine/incident";
import { type Fault, type FaultOf, isKind, type Protocol } from "../python/fault";
import type { RuleInfo } from "../python/rule-info";
import { bareType } from "../python/value";
import type { Proposal } from "./proposals";
import type { Rewrite } from "./rewrites";

type Nothing = false | "" | null | undefined;

/** One kind of bug. */
export interface Diagnosis<Finding = unknown> extends RuleInfo {
  /** Whatever the other parts need to know of this bug, or nothing when the incident cannot be one. */
  recognise(incident: Incident): Finding | Nothing;
  /** Why this code failed, in its own names and values. Without it, the fault is restated in plain words. */
  explain?(incident: Incident, finding: Finding): string | Nothing;
  /** A sentence to follow that restatement. */
  advise?(incident: Incident, finding: Finding): string | Nothing;
  /** Best first. Each is run before it is offered. */
  fixes?(incident: Incident, finding: Finding): Iterable<Proposal | Rewrite>;
  /** Its fixes would make many a line run, so they are kept to lines as their author wrote them. */
  isGuess?: boolean;
}

export const diagnosis = <Finding>(one: Diagnosis<Finding>): Diagnosis => one;

export function faultOf<Kind extends Fault["kind"]>({ fault }: Incident, kind: Kind): FaultOf<Kind> | undefined {
  return isKind(fault, kind) ? fault : undefined;
}

/** The details of a mistake that one operation or library names for itself. */
export function misuse({ fault }: Incident, ...names: string[]): FaultOf<"misuse">["details"] | undefined {
  return fault.kind === "misuse" && names.includes(fault.what) ? fault.details : undefined;
}

export function miscall({ fault }: Incident, ...problems: FaultOf<"arguments">["problem"][]) {
  return fault.kind === "arguments" && problems.includes(fault.problem) ? fault : undefined;
}

/** The type that lacks one of the protocols. */
export function lacking({ fault }: Incident, ...protocols: Protocol[]): string | undefined {
  return fault.kind === "protocol" && protocols.includes(fault.protocol) ? bareType(fault.type ?? "object") : undefined;
}

/** The type that was given where one of these was wanted. */
export function givenFor({ fault }: Incident, ...wanted: string[]): string | undefined {
  return fault.kind === "type" && wanted.includes(fault.wanted) ? bareType(fault.got ?? "object") : undefined;
}

/** The types that an operator refused; with `operators`, only if it is one of them. */
export function operandTypes({ fault }: Incident, ...operators: string[]): string[] {
  const isMeant = fault.kind === "operands" && (!operators.length || operators.includes(fault.operator));
  return isMeant ? fault.types.map(bareType) : [];
}

/** Whether the fault finds a value of one of the types unfit, in whatever way. */
export function refuses({ fault }: Incident, ...types: string[]): boolean {
  const isOne = (type: string | undefined) => types.includes(bareType(type ?? ""));
  if (fault.kind === "attribute") return isOne(fault.owner.type);
  if (fault.kind === "operands") return fault.types.some(isOne);
  return fault.kind === "type" ? isOne(fault.got) : fault.kind === "protocol" && isOne(fault.type);
}

/** The attribute that a value of one of the types lacks. */
export function missingOn(incident: Incident, ...types: string[]): string | undefined {
  return refuses(incident, ...types) ? faultOf(incident, "attribute")?.name : undefined;
}
