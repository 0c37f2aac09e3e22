import { adding } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import type { Wrapper } from "../../src/program/context";
import type { FaultOf } from "../../src/python/fault";

const WRAPPERS: Partial<Record<FaultOf<"fragment">["needs"], Wrapper>> = {
  function: { function: true },
  generator: { function: true, generator: true },
  coroutine: { function: true, async: true },
  loop: { loop: true },
};

export const wrapFragment: Rule = {
  name: "wrap-fragment",
  summary:
    "Puts a function, coroutine, method or loop around code that was cut out of one. The lines are only indented.",
  example: "if not items:\n    return None\nreturn items[0]",
  *propose(situation) {
    const { fault, context, source } = situation;
    if (fault.kind !== "fragment") return;
    const patch = (wrapper: Wrapper, title: string, base = context) => ({
      context: { ...base, wrapper: { ...context.wrapper, ...wrapper } },
      title,
      subject: "wrapper",
      fills: true,
      trust: "real" as const,
      reason: "This code was cut out of a larger block, and Python accepts it only inside one.",
    });
    if (fault.needs === "method") {
      const supplies = context.supplies.filter(({ name }) => name !== "self");
      const based = adding({ source, context: { ...context, supplies } }, { role: "base", name: "Base" }).context;
      yield patch({ function: true }, "Put the fragment in a method", based);
    }
    const wrapper = WRAPPERS[fault.needs];
    if (wrapper) yield patch(wrapper, `Put the fragment in a ${fault.needs}`);
    const names = source
      .all("nonlocal_statement")
      .filter(({ parent }) => parent === source.tree)
      .flatMap(({ children }) => children.map(({ text }) => text));
    if (fault.needs === "closure" && names.length) {
      const supplied = names.reduce(
        (all, name) => adding({ source, context: all }, { role: "name", name }).context,
        context,
      );
      yield patch({ function: true, closure: names }, "Put the fragment in a nested function", supplied);
    }
  },
};
