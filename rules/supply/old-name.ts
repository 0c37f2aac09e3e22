import type { Rule } from "../../src/engine/rule";
import { OLD_MODULES, OLD_NAMES } from "../../src/libraries/removed";
import { withFiles } from "../../src/program/context";
import { missingExport } from "../../src/python/fault";
import { missingName } from "./missing-name";

export const oldName: Rule = {
  name: "old-name",
  summary:
    "Restores what an older Python or library merely named differently, such as `xrange` or `collections.Mapping`. What is gone altogether is a bug.",
  example: "for i in xrange(3):\n    print(i)",
  *propose(situation) {
    const { context, fault } = situation;
    const note = (old: string, now: string) => ({
      title: `Restored the old name \`${old}\``,
      trust: "real" as const,
      subject: `old:${old}`,
      fills: true,
      reason: `\`${old}\` is an older name. Today it is \`${now.replace(":", ".")}\`.`,
    });
    const member = missingExport(fault)?.join(".");
    const old = missingName(situation) ?? member ?? "";
    const now = OLD_NAMES.get(old);
    if (now) yield { ...note(old, now), context: { ...context, oldNames: { ...context.oldNames, [old]: now } } };

    const module = fault.kind === "module" ? fault.name : "";
    const homes = OLD_MODULES.get(module);
    if (homes) {
      const text = `# ${module} under its present name.\n${homes.map((home) => `from ${home} import *\n`).join("")}`;
      yield { ...note(module, homes.at(-1) ?? ""), context: withFiles(context, { path: `${module}.py`, text }) };
    }
  },
};
