import { adding, spanOfNode } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import { findSupply } from "../../src/program/context";
import { ancestor } from "../../src/python/tree";
import { Usage } from "../../src/python/usage";
import { onWhole, sizes } from "../../src/values/constraint";
import { idOf } from "../../src/values/supply";
import { guessesFor } from "../../src/values/world/input";

const MAX_ANSWERS = 200;
/** After this many answers to one question, more are added several at a time. */
const ONE_BY_ONE = 4;

export const supplyInput: Rule = {
  name: "supply-input",
  summary:
    "Answers `input()` with text that the code can parse. In a menu it takes each option once, and then the one that leaves.",
  example: "age = int(input('Age? '))\nprint('Next year:', age + 1)",
  *propose(situation) {
    const { fault, source, context, incident, outcome } = situation;
    if (fault.kind !== "input" || context.stdin !== null || !incident.isPlaced || context.reads.length > MAX_ANSWERS)
      return;
    const name = `${incident.node.line}:${incident.node.column}`;
    // Earlier answers may have changed the path, so only those that went to their own question are kept.
    const astray = context.reads.findIndex(
      (read, i) =>
        i < outcome.reads.length &&
        Math.abs(Number.parseInt(read, 10) - (outcome.reads[i] ?? 0)) > 0 &&
        source.calls(/^(raw_)?input$/).some(({ line }) => line === outcome.reads[i]),
    );
    const asked =
      astray < 0
        ? incident.node
        : (source.calls(/^(raw_)?input$/).find(({ line }) => line === outcome.reads[astray]) ?? incident.node);
    const question = astray < 0 ? name : `${asked.line}:${asked.column}`;
    const kept = astray < 0 ? context.reads : context.reads.slice(0, astray);
    const given = kept.filter((read) => read === question).length;
    const inRow = kept.slice(-ONE_BY_ONE).filter((read) => read === question).length;
    // At home the draw is another, so a guessing game gets every guess.
    const guesses = ancestor(asked, "while_statement") && !given ? guessesFor(Usage.of(source, asked)).length : 0;
    const reads = [...kept, ...Array<string>(guesses || (inRow < ONE_BY_ONE ? 1 : given)).fill(question)];
    const size = reads.filter((read) => read === question).length;
    const spec = {
      role: "input" as const,
      name: question,
      anchors: [spanOfNode(asked)],
      constraints: [...(findSupply(context, "input", question)?.constraints ?? []), ...onWhole("run", ...sizes(size))],
    };
    yield {
      ...adding({ source, context: { ...context, reads } }, spec),
      subject: idOf(spec),
      trust: "guessed",
      repeats: true,
      title: reads.length > 1 ? `Typed ${reads.length} answers` : "Typed an answer",
      reason:
        "The code waits for someone to type. The answers are made up to fit what it does with them, and you can change them.",
    };
  },
};
