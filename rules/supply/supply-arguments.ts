import { adding } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import { byName, TEXTS } from "../../src/libraries/names";
import { findSupply } from "../../src/program/context";
import { argumentsOf, calledName, keywordsOf, literalsIn, numberOf, stringOf } from "../../src/python/nodes";
import type { Node } from "../../src/python/tree";
import { type Constraint, onWhole, sizes } from "../../src/values/constraint";
import { list, scalar } from "../../src/values/shape";

/** The words on the command line that satisfy one `add_argument` call, or its like in Click. */
function wordsFor(call: Node, optionalToo: boolean): string[] {
  const names = argumentsOf(call).map((node) => stringOf(node) ?? "");
  const flag = names.findLast((name) => name.startsWith("-")) ?? names.at(-1) ?? "";
  const options = keywordsOf(call);
  const optional = flag.startsWith("-");
  const wanted = !optional || options.get("required")?.type === "true" || (optionalToo && !options.has("default"));
  if (!wanted || /store_|count|help|version/.test(options.get("action")?.text ?? "")) return [];
  const type = options.get("type");
  const numeric = ["int", "float"].includes(type?.text ?? "");
  const value = String(
    literalsIn(
      options.get("choices") ?? (type && argumentsOf(type)[0]?.type === "list" ? argumentsOf(type)[0] : undefined),
    )[0] ?? (numeric ? 3 : (byName(TEXTS, flag)?.[0] ?? "example")),
  );
  return [...(optional ? [flag] : []), ...Array<string>(Math.min(numberOf(options.get("nargs")) ?? 1, 20)).fill(value)];
}

export const supplyArguments: Rule = {
  name: "supply-arguments",
  summary: "Makes up command-line arguments for `sys.argv`, argparse and Click.",
  example: "import sys\nprint('Twice:', int(sys.argv[1]) * 2)",
  *propose(situation) {
    const { failure, fault, source, context, incident } = situation;
    const patch = (constraints: Constraint[]) => ({
      ...adding(situation, { role: "arguments", name: "argv", constraints }),
      title: "Made up command-line arguments",
      reason: "The code expects to be started with arguments.",
      trust: "guessed" as const,
    });
    const declared = source
      .all("call")
      .filter((call) => calledName(call) === "add_argument")
      .concat(source.calls(/^click\.(argument|option)$/));
    const refused = fault.kind === "exit" && failure.frames.some(({ file }) => /argparse\.py$|\/click\//.test(file));
    if (
      refused ||
      (incident.complainsOfNone &&
        incident.trail().some((node) => node.type === "call" && calledName(node) === "parse_args"))
    ) {
      const command = source
        .all("call")
        .filter((call) => calledName(call) === "add_parser")
        .map((call) => stringOf(argumentsOf(call)[0]) ?? "")
        .slice(0, 1);
      const typed = [...command, ...declared.flatMap((call) => wordsFor(call, !refused))];
      yield patch(onWhole("signature", { kind: "shape", shape: list(typed.map(scalar)) }));
    }
    if (findSupply(context, "arguments", "argv") || !/\bargv\b/.test(source.code)) return;
    const counts = [...source.code.matchAll(/len\((?:sys\.)?argv\)\s*(?:[=!]=|<|>=)\s*(\d+)/g)].map((match) =>
      Number(match[1]),
    );
    const reads =
      incident.is("IndexError", "ValueError") && incident.trail().some((node) => source.qualified(node) === "sys.argv");
    if (reads || fault.kind === "exit" || (counts.length && fault.kind !== "name"))
      yield patch(counts.length ? onWhole("use", ...sizes(Math.max(...counts))) : []);
  },
};
