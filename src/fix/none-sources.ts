import type { Incident } from "../engine/incident";
import { originsOf } from "../python/origins";
import { contains, field, type Node } from "../python/tree";
import { returnsOf } from "./definitions";
import { refuses } from "./diagnosis";
import { quoted, where } from "./words";

/** The calls whose None may have reached the failure, nearest first. Nothing when None is not the trouble. */
export function noneSources(incident: Incident): Node[] | undefined {
  if (!incident.is("TypeError", "AttributeError")) return undefined;
  if (!incident.complainsOf("NoneType") && !refuses(incident, "NoneType")) return undefined;
  const { source, node, operands } = incident;
  const callsBehind = (one: Node) => originsOf(source, one).filter(({ type }) => type === "call");
  const calls = incident
    .mayBe("NoneType", [...operands, ...(node.field === "right" ? [node] : [])])
    .flatMap(callsBehind);
  const returned = calls
    .flatMap((call) => source.definitionOf(field(call, "function")) ?? [])
    .flatMap(returnsOf)
    .flatMap(({ children }) => children.flatMap(callsBehind));
  return [...new Set([...calls, ...returned])];
}

/** "`f()` has no `return`, so `total` is None on line 3." */
export function blamingCall(incident: Incident, call: Node, why: string): string {
  const [holder] = incident.mayBe("NoneType");
  if (!holder || holder === call || contains(call, holder)) return `${quoted(call)}${where(incident)} ${why}.`;
  return `${quoted(call)} ${why}, so ${quoted(holder)} is None${where(incident)}.`;
}
