import { findSupply } from "../../src/context/context";
import { adding, knownText } from "../../src/engine/refine";
import { QUIET_END, type Rule } from "../../src/engine/rule";
import { argumentsOf } from "../../src/syntax/nodes";

export const fillFolder: Rule = {
  name: "fill-folder",
  summary: "Creates files for `glob` and `os.walk` to find, since they report nothing missing when there are none.",
  example: "import glob\nfor path in sorted(glob.glob('logs/*.txt')):\n    print(path)",
  *propose(situation) {
    const { source, context, failure, blame, outcome } = situation;
    const trail = failure.type === QUIET_END ? undefined : blame.trail();
    if (!trail && outcome.reached.length === outcome.statements.length) return;
    for (const call of source.calls(/^(glob\.)?i?glob$|^os\.walk$/).filter((node) => !trail || trail.includes(node))) {
      const [given] = argumentsOf(call);
      const pieces =
        given?.type === "binary_operator"
          ? given.children
          : given?.text.startsWith("os.path.join")
            ? argumentsOf(given)
            : [given];
      const texts = pieces.map((piece) => knownText(situation, piece));
      if (texts.includes(undefined)) continue;
      const pattern = texts.join(given?.type === "call" ? "/" : "") + (call.text.includes("walk(") ? "/*.txt" : "");
      const names = ["first", "second"].map((stem) =>
        pattern
          .replace(/\.\*$/, ".txt")
          .replace(/\*+/g, stem)
          .replace(/\[(.)[^\]]*\]/g, "$1")
          .replaceAll("?", "a")
          .replace(/^\.\//, ""),
      );
      if (names.some((name) => findSupply(context, "file", name))) continue;
      const filled = names.reduce(
        (all, name) => adding({ source, context: all }, { role: "file", name }).context,
        context,
      );
      const reason = "The code looks for files and found none, so it had nothing to work on.";
      yield {
        context: filled,
        title: `Created files that match \`${pattern}\``,
        reason,
        trust: "guessed",
        subject: `file:${pattern}`,
        fills: true,
      };
    }
  },
};
