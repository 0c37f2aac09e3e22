import { adding } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import { frameworksOf } from "../../src/libraries/frameworks";
import { isStandard } from "../../src/libraries/imports";
import { OLD_MODULES } from "../../src/libraries/removed";
import { findSupply } from "../../src/program/context";
import { missingExport } from "../../src/python/fault";
import { words } from "../../src/python/table";
import { packageFor } from "../../src/values/world/module";

/** Other real packages need these, so a stand-in would break more than it mends. */
const FOUNDATIONS = words(`numpy pandas os sys re collections typing importlib`);

export const resolveModule: Rule = {
  name: "resolve-module",
  summary:
    "Writes a stand-in module, with only what the snippet uses, for one that cannot be loaded. The import stays. A real package comes first, and is replaced only where it cannot work here.",
  example:
    "from shop.catalog import find_products\n\nfor product in find_products(sold=False):\n    print(product.name)",
  *propose(situation) {
    const { failure, fault, incident, context, source } = situation;
    const addedFor = (top: string) => Object.values(context.imports).filter((line) => line.split(/[ .]/)[1] === top);
    const standIn = (name: string, reason: string, base = context) => ({
      ...adding(
        { source, context: base },
        { ...findSupply(context, "module", name), role: "module", name, statements: addedFor(name) },
      ),
      title: `Wrote a stand-in module \`${name}\``,
      reason,
      trust: "stand-in" as const,
    });
    if (fault.kind === "fragment" && fault.needs === "package" && !context.package) {
      const name = packageFor(source);
      yield standIn(
        name.split(".")[0] ?? name,
        "A relative import needs a package around the program, with the modules that it names.",
        { ...context, package: name },
      );
    }
    // Beautiful Soup has an error of its own for a parser that it cannot import.
    const lacksPart = incident.is("ImportError", "FeatureNotFound");
    if (!lacksPart && !failure.lacks) return;
    const imported = (top: string) =>
      source.imports.some(({ module }) => module.split(".")[0] === top) || addedFor(top).length > 0;
    const wanted = fault.kind === "module" ? fault.name : missingExport(fault)?.[0];
    const known = findSupply(context, "module", wanted?.split(".")[0] ?? "");
    if (known && addedFor(known.name).length > (known.statements?.length ?? 0)) {
      yield { ...standIn(known.name, "An import that we added asks for more of the stand-in."), repeats: true };
    }
    const missing = fault.kind === "module" ? fault.name.split(".")[0] : undefined;
    // The package that the snippet called into, when what failed is further down.
    const entered = /\/(?:site-packages|python[\d.]+(?:zip)?)\/(?!site-packages)(\w+)/.exec(
      failure.frames.find(({ file }) => file.startsWith("/"))?.file ?? "",
    )?.[1];
    const usable = (top: string | undefined): top is string =>
      top !== undefined && /^\w+$/.test(top) && !FOUNDATIONS.includes(top) && !findSupply(context, "module", top);
    if (usable(missing) && !OLD_MODULES.has(missing) && (imported(missing) || !entered)) {
      yield standIn(
        missing,
        `\`${wanted}\` cannot be loaded here. The stand-in has only what the snippet uses, and does no real work.`,
      );
    } else if (
      usable(entered) &&
      imported(entered) &&
      !frameworksOf(source).some(({ module }) => module === entered) &&
      !(failure.lacks && ["requests", "urllib", "subprocess", "socket"].includes(entered)) &&
      (!isStandard(entered) || !failure.lacks || failure.lacks === "other")
    ) {
      yield standIn(
        entered,
        `The real \`${entered}\` needs something that a browser does not have, so a stand-in takes its place.`,
      );
    }
  },
};
