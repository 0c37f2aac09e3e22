// "This program is complete": it is run as it stands, and nothing is supplied or repaired.

import { createIntake } from "../post/intake";
import type { TakeIn } from "../post/snippet";
import type { Tools } from "./tools";

const takeAsItIs = createIntake([]);

/** A repair is not made, but it tells what is wrong in plainer words than Python does. */
function explaining(takeIn: TakeIn): TakeIn {
  return async (paste, parse) => {
    const intake = await takeAsItIs(paste, parse);
    if (intake.kind !== "broken") return intake;
    const { span, message } = intake.problem;
    const repaired = await takeIn(paste, parse);
    const repairs = repaired.kind === "python" ? repaired.snippet.repairs : [];
    const why = repairs.find(({ problem }) => problem?.span.line === span.line)?.reason ?? "";
    return { ...intake, message: `Python cannot read line ${span.line}: ${message}. ${why}`.trim() };
  };
}

export function strictly(tools: Tools): Tools {
  return { ...tools, takeIn: explaining(tools.takeIn), mockRules: [], swapRules: [] };
}
