import { knownText } from "../../src/engine/refine";
import type { Rule, Situation } from "../../src/engine/rule";
import { findSupply } from "../../src/program/context";
import { argumentsOf, calledName, receiverOf } from "../../src/python/nodes";
import type { Node } from "../../src/python/tree";
import { withListed } from "./listed-files";

function patternOf(situation: Situation, call: Node): string | undefined {
  const { source } = situation;
  const [given] = argumentsOf(call);
  const receiver = receiverOf(call);
  const folder =
    receiver && !["glob", "os"].includes(source.qualified(receiver)) ? source.resolve(receiver) : undefined;
  if (folder && calledName(folder) !== "Path") return undefined;
  const isJoined = given?.text.startsWith("os.path.join");
  const pieces = given?.type === "binary_operator" ? given.children : given && isJoined ? argumentsOf(given) : [given];
  const texts = pieces.map((piece) => knownText(situation, piece));
  const parents = (folder ? argumentsOf(folder) : []).map((piece) => knownText(situation, piece));
  if ([...parents, ...texts].includes(undefined)) return undefined;
  return [...parents, texts.join(isJoined ? "/" : ""), ...(calledName(call) === "walk" ? ["*.txt"] : [])].join("/");
}

export const fillFolder: Rule = {
  name: "fill-folder",
  summary: "Creates files for `glob` and `os.walk` to find, since they report nothing missing when there are none.",
  example: "import glob\nfor path in sorted(glob.glob('logs/*.txt')):\n    print(path)",
  *propose(situation) {
    const { source, context, fault, incident, outcome } = situation;
    const trail = fault.kind === "none" ? undefined : incident.trail();
    if (!trail && outcome.reached.length === outcome.statements.length) return;
    const listings = [
      ...source.calls(/^os\.walk$/),
      ...source.all("call").filter((call) => ["glob", "iglob", "rglob"].includes(calledName(call))),
    ];
    for (const call of listings.filter((node) => !trail || trail.includes(node))) {
      const pattern = patternOf(situation, call);
      if (pattern === undefined) continue;
      const names = ["first", "second"].map((stem) =>
        pattern
          .replace(/\.\*$/, ".txt")
          .replace(/\*+/g, stem)
          .replace(/\[(.)[^\]]*\]/g, "$1")
          .replaceAll("?", "a")
          .replace(/^\.\//, ""),
      );
      if (names.some((name) => findSupply(context, "file", name))) continue;
      const reason = "The code looks for files and found none, so it had nothing to work on.";
      yield {
        context: withListed(source, context, names, call),
        title: `Created files that match \`${pattern}\``,
        reason,
        trust: "guessed",
        subject: `file:${pattern}`,
        fills: true,
      };
    }
  },
};
