import { adding } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import type { Wrapper } from "../../src/program/context";

const WRAPPERS: [message: RegExp, wrapper: Wrapper, title: string][] = [
  [/'return' outside function/, { function: true }, "Put the fragment in a function"],
  [/'yield( from)?' outside function/, { function: true, generator: true }, "Put the fragment in a generator"],
  [
    /'(await|async \w+)' outside|asynchronous comprehension outside/,
    { function: true, async: true },
    "Put the fragment in a coroutine",
  ],
  [/'break' outside loop|'continue' not properly in loop/, { loop: true }, "Put the fragment in a loop"],
];

export const wrapFragment: Rule = {
  name: "wrap-fragment",
  summary:
    "Puts a function, coroutine, method or loop around code that was cut out of one. The lines are only indented.",
  example: "if not items:\n    return None\nreturn items[0]",
  *propose(situation) {
    const { failure, context, source } = situation;
    const patch = (wrapper: Wrapper, title: string, base = context) => ({
      context: { ...base, wrapper: { ...context.wrapper, ...wrapper } },
      ...{ title, subject: "wrapper", fills: true, trust: "real" as const },
      reason: "This code was cut out of a larger block, and Python accepts it only inside one.",
    });
    if (failure.type === "RuntimeError" && failure.message.startsWith("super(): no arguments")) {
      const supplies = context.supplies.filter(({ name }) => name !== "self");
      const based = adding({ source, context: { ...context, supplies } }, { role: "base", name: "Base" }).context;
      yield patch({ function: true }, "Put the fragment in a method", based);
    }
    if (failure.type !== "SyntaxError") return;
    for (const [message, wrapper, title] of WRAPPERS) if (message.test(failure.message)) yield patch(wrapper, title);
    const names = source
      .all("nonlocal_statement")
      .filter(({ parent }) => parent === source.tree)
      .flatMap(({ children }) => children.map(({ text }) => text));
    if (failure.message.includes("nonlocal") && names.length) {
      const supplied = names.reduce(
        (all, name) => adding({ source, context: all }, { role: "name", name }).context,
        context,
      );
      yield patch({ function: true, closure: names }, "Put the fragment in a nested function", supplied);
    }
  },
};
