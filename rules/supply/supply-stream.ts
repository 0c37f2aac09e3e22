import { adding, spanOfNode } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import { findSupply } from "../../src/program/context";
import { Usage } from "../../src/python/usage";
import { EACH, RESULT } from "../../src/python/uses";
import { onWhole, sizes } from "../../src/values/constraint";
import { idOf } from "../../src/values/supply";

const NAME = "stream";
const LINES = 3;

export const supplyStream: Rule = {
  name: "supply-stream",
  summary: "Gives lines to code that reads `sys.stdin`, which unlike `input()` raises no error when there are none.",
  example: "import sys\nfor line in sys.stdin:\n    print(int(line) * 2)",
  *propose(situation) {
    const { source, context, outcome, fault } = situation;
    const ranDry = outcome.reads.length > context.reads.length && fault.kind !== "input";
    if (!ranDry || context.stdin !== null || findSupply(context, "input", NAME)) return;
    const mentions = [...source.all("attribute"), ...source.all("identifier")];
    const stream = new Usage(
      source,
      mentions.filter((node) => node.field !== "attribute" && source.qualified(node) === "sys.stdin"),
    );
    const lines = stream
      .part(EACH)
      .with(stream.part(".readlines", RESULT, EACH), stream.part(".readline", RESULT), stream.part(".read", RESULT));
    // A parser takes all of the input as one text.
    const [anchors, size] = stream.has("parse") ? [stream.nodes, 1] : [lines.nodes, LINES];
    if (!anchors.size) return;
    const spec = {
      role: "input" as const,
      name: NAME,
      anchors: [...anchors].map(spanOfNode),
      constraints: onWhole("use", ...sizes(size)),
    };
    const reads = [...context.reads, ...Array<string>(size).fill(NAME)];
    yield {
      ...adding({ source, context: { ...context, reads } }, spec),
      subject: idOf(spec),
      trust: "guessed",
      title: "Made up the standard input",
      reason: "The code reads standard input and found none. You can change what it gets.",
    };
  },
};
