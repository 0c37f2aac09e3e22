import { frameworksOf } from "../libraries/frameworks";
import type { Framework, Need, SetUp } from "../libraries/set-up/set-up";
import { type Context, findSupply, hasSetUp, withSetUps } from "../program/context";
import type { Source } from "../python/source";
import { nodeAt } from "../python/tree";
import type { Patch, Situation } from "./rule";

/** The name of the rule that sets libraries up, and the subject of its patches. */
export const SET_UP = "set-up-library";

/** The snippet's frameworks, less those that could not be loaded. */
export const realFrameworks = (source: Source, context: Context): Framework[] =>
  frameworksOf(source).filter(({ module = "" }) => !findSupply(context, "module", module));

/** What a library sees of a failure. */
export function needOf({ source, context, failure, fault, incident }: Situation): Need {
  const [outermost] = incident.frames;
  const isCalledByUs = failure.frames.find(({ owner }) => owner !== "library")?.owner === "supplied";
  const at = outermost && !isCalledByUs ? nodeAt(source.tree, outermost.span) : undefined;
  const statement = at && source.tree.children.findLast(({ start }) => start <= at.start);
  return {
    source,
    fault,
    message: failure.message,
    is: (...classes) => incident.is(...classes),
    node: incident.node,
    place: statement?.line ?? "end",
    has: (id) => hasSetUp(context, id),
  };
}

export function settingUp(context: Context, setUp: SetUp): Patch {
  const { title, reason, trust } = setUp;
  return { context: withSetUps(context, setUp), title, reason, trust, subject: SET_UP, fills: true, settles: true };
}
