import type { Snippet } from "../post/snippet";
import { type Context, EMPTY_CONTEXT } from "../program/context";
import { isIdentifier } from "../program/literals";
import type { Source } from "../python/source";
import type { Node } from "../python/tree";
import { makeSupply } from "../values/supply";
import { OBJECT, REAL_TYPES } from "../values/types";
import type { Pins } from "./result";

export const PIN_TYPES = [...REAL_TYPES.map(({ name }) => name), OBJECT];

/** The context that a search starts from. A pin for a name that the snippet no longer needs lies dormant. */
export function pinnedContext(source: Source, { values, files, stdin }: Pins): Context {
  const needed = Object.entries(values).filter(
    ([name, pin]) =>
      isIdentifier(name) && source.freeReads(name).length && ("code" in pin || PIN_TYPES.includes(pin.type)),
  );
  const supplies = needed.map(([name, pin]) => {
    // In brackets, several lines are still one expression.
    const choice =
      "code" in pin && pin.code.trim().includes("\n")
        ? { code: `(\n${pin.code}\n)` }
        : "code" in pin
          ? { code: pin.code.trim() }
          : pin;
    return makeSupply(source, { role: "name", name, choices: { "": choice }, pinned: true });
  });
  return { ...EMPTY_CONTEXT, supplies, files, stdin };
}

/** Turns the top-level statements that the user chose to leave out into comments, as a step of its own. */
export function withoutSkipped(snippet: Snippet, tree: Node, skip: number[]): Snippet {
  const pasted = (node: Node) => snippet.lineMap.slice(node.line - 1, node.endLine).filter((line) => line !== null);
  const skipped = tree.children.filter((node) => pasted(node).some((line) => skip.includes(line)));
  if (!skipped.length) return snippet;
  const lines = snippet.code
    .split("\n")
    .map((text, i) => (skipped.some(({ line, endLine }) => line <= i + 1 && i < endLine) ? `# ${text}` : text));
  const code = lines.join("\n");
  const asides = skipped.map((node) => ({
    line: pasted(node)[0] ?? 0,
    endLine: pasted(node).at(-1) ?? 0,
    kind: "skipped" as const,
  }));
  const repair = {
    rule: "carry-on",
    title: `Left out the statement${asides.length > 1 ? "s" : ""} on line ${asides.map(({ line }) => line).join(", ")}`,
    reason: "You chose to carry on after the bug. It is still there, as a comment.",
    problem: null,
    before: snippet.code,
    after: code,
  };
  return { ...snippet, code, repairs: [...snippet.repairs, repair], asides: [...snippet.asides, ...asides] };
}
