import { type Completion, completion } from "../engine/complete";
import type { Answers, Options, Progress } from "../engine/result";
import type { Patch, Rule, Situation } from "../engine/rule";
import type { Tools } from "../engine/tools";
import type { Repair, TakeIn } from "../post/snippet";
import { findSupply, withSupply } from "../program/context";
import { onWhole } from "../values/constraint";
import { makeSupply } from "../values/supply";

// The answers that were kept, as rules and repairs. They give the same completion again, with no model.

export const NO_ANSWERS: Answers = { values: [], imports: [], mends: [] };
const MEND_RULE = "assistant-syntax";

export function withAnswers<T extends Tools>(tools: T, { values, imports, mends }: Answers = NO_ANSWERS): T {
  return {
    ...tools,
    takeIn: mends.length ? mending(tools.takeIn, mends) : tools.takeIn,
    mockRules: [...values.toReversed().map(defining), ...imports.map(importing), ...tools.mockRules],
  };
}

/** Completes a paste with `options.answers`, and marks their steps. */
export async function answered(
  paste: string,
  tools: Tools,
  options: Options,
  progress?: Progress,
): Promise<Completion> {
  const { result, work } = await completion(paste, withAnswers(tools, options.answers), options, progress);
  const steps = result.steps.map((step) =>
    step.rule === MEND_RULE ? { ...step, trust: "guessed" as const, byAssistant: true as const } : step,
  );
  return { result: { ...result, steps }, work };
}

const lacks = ({ fault, context }: Situation, name: string) =>
  fault.kind === "name" && fault.name === name && !findSupply(context, "name", name);

export function patchFor(
  { name, code, imports }: Answers["values"][number],
  { source, context }: Pick<Situation, "source" | "context">,
): Patch {
  const supply = makeSupply(source, { role: "name", name, constraints: onWhole("model", { kind: "code", code }) });
  return {
    context: withSupply({ ...context, imports: { ...imports, ...context.imports } }, supply),
    title: `Defined \`${name}\` with the assistant's value`,
    reason: `None of our own values for \`${name}\` got this far, so we asked the language model for one.`,
    trust: "guessed",
    subject: `name:${name}`,
    fills: true,
    byAssistant: true,
  };
}

function defining(value: Answers["values"][number]): Rule {
  return {
    name: "assistant-value",
    summary: "Defines a name as the language model suggested.",
    example: "",
    *propose(situation) {
      if (lacks(situation, value.name)) yield patchFor(value, situation);
    },
  };
}

function importing({ name, statement }: Answers["imports"][number]): Rule {
  return {
    name: "assistant-import",
    summary: "Imports a name from where the language model said that it comes.",
    example: "",
    *propose(situation) {
      if (!lacks(situation, name)) return;
      const { context } = situation;
      yield {
        context: { ...context, imports: { ...context.imports, [name]: statement } },
        title: `Added \`${statement}\``,
        reason: `Our own tables do not say where \`${name}\` comes from. The language model did, and the import works.`,
        trust: "real",
        subject: `name:${name}`,
        fills: true,
        byAssistant: true,
      };
    },
  };
}

/** The paste with its broken lines mended, where it still has them. Each line knows which pasted line it stands for. */
function mended(paste: string, mends: Answers["mends"]) {
  const lines = paste.split(/\r\n?|\n/).map((text, i) => ({ text, from: i + 1 }));
  const whole = () => lines.map(({ text }) => text).join("\n");
  const repairs: Repair[] = [];
  for (const { broken, mended, type, message } of mends) {
    const at = lines.findIndex((_, i) => broken.every((text, j) => lines[i + j]?.text === text));
    const line = lines[at]?.from;
    if (line === undefined) continue;
    const before = whole();
    const fresh = mended.map((text, i) => ({ text, from: line + Math.min(i, broken.length - 1) }));
    lines.splice(at, broken.length, ...fresh);
    repairs.push({
      rule: MEND_RULE,
      title: `Rewrote line ${line} as Python`,
      reason:
        "None of our own repairs made it parse, so we asked the language model. Check that it still says what you meant.",
      problem: { type, message, span: { line, column: 0, endLine: line, endColumn: 0 } },
      before,
      after: whole(),
    });
  }
  return { text: whole(), origins: lines.map(({ from }) => from), repairs };
}

/** Our own intake of the mended text, restated in the lines of the paste. */
function mending(takeIn: TakeIn, mends: Answers["mends"]): TakeIn {
  return async (paste, ...rest) => {
    const { text, origins, repairs } = mended(paste, mends);
    const pasted = (line: number) => origins[line - 1] ?? line;
    const intake = await takeIn(text, ...rest);
    if (intake.kind !== "python") return intake;
    const { snippet } = intake;
    return {
      ...intake,
      snippet: {
        ...snippet,
        // A pasted line has one line of code, so those that an answer added have none.
        lineMap: snippet.lineMap.map((line) =>
          line === null || origins[line - 2] === pasted(line) ? null : pasted(line),
        ),
        repairs: [...repairs, ...snippet.repairs],
        asides: snippet.asides.map((aside) => ({ ...aside, line: pasted(aside.line), endLine: pasted(aside.endLine) })),
        authorOutput: snippet.authorOutput.map((output) => ({ ...output, line: pasted(output.line) })),
      },
    };
  };
}
