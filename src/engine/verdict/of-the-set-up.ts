import type { SetUp } from "../../libraries/set-up/set-up";
import { isKind, isMisuse } from "../../python/fault";
import { lastName } from "../../python/nodes";
import { bareType } from "../../python/value";
import type { Situation } from "../rule";
import { needOf, realFrameworks } from "../set-up";
import { type Judgement, stuck } from "./judgement";

/** A real library that fails for want of set-up, or on the data that we set it up with, is never the snippet's bug. */
export function ofTheSetUp(situation: Situation): Judgement | undefined {
  const { source, context, fault, incident } = situation;
  if (fault.kind === "name" || isMisuse(fault, "sql")) return undefined;
  const need = needOf(situation);
  const gap = realFrameworks(source, context)
    .map((framework) => framework.gap?.(need))
    .find(Boolean);
  if (gap) return stuck(gap);

  const names = incident.isPlaced ? incident.trail([incident.node]).map(lastName) : [];
  const isOfValues =
    isKind(fault, "index", "key", "zero", "text", "unpack", "raise", "shapes") ||
    incident.complainsOfNone ||
    incident.is("ValidationError");
  // Whatever fields a model has, a query is no row, and a manager is no query.
  const asked = fault.kind === "attribute" ? fault.owner.type : fault.kind === "protocol" ? fault.type : undefined;
  const isMisused = [
    "QuerySet",
    "Query",
    "method",
    ...(fault.kind === "protocol" ? ["Manager", "ModelBase"] : []),
  ].includes(bareType(asked ?? ""));

  function isToBlame({ trust, defines = [], fills = [], guessesTypes, place }: SetUp): boolean {
    const isInvented = trust === "stand-in";
    const reaches = [...fills, ...(isInvented ? defines : [])].some(
      (name) => names.includes(name) || (isInvented && incident.complainsOf(name)),
    );
    if (isOfValues) return reaches || (place === "last" && fills.length > 0);
    return reaches && (isInvented || Boolean(guessesTypes)) && !isMisused;
  }
  const cause = context.setUps.find(isToBlame);
  return cause && stuck(`It depends on what we made up in the step "${cause.title}".`);
}
