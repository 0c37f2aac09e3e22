import { rewrite, rewriteAll } from "../../src/fix/candidates";
import type { ErrorRule } from "../../src/fix/rule";
import { calledName, receiverOf } from "../../src/python/nodes";
import { descendants, field, type Node } from "../../src/python/tree";
import { WANTS_NUMBER } from "./convert-number";

const isInput = (node: Node | undefined) => node?.type === "call" && /^(raw_)?input$/.test(calledName(node));

export const convertInput: ErrorRule = {
  name: "convert-input",
  summary: "Converts the answer of `input()`, which is always text, where it is used as a number.",
  example: "age = input('Age? ')\nprint(age + 1)",
  *propose(scene) {
    if (!scene.says("TypeError", WANTS_NUMBER) && !scene.says("ValueError", /format code .* type 'str'/)) return;
    // A chain such as "Total: " + total is text on purpose.
    if (
      scene.says("TypeError", /concatenate|for \+/) &&
      descendants(scene.node).some((one) => one.type === "string" && one.parent?.type === "binary_operator")
    )
      return;
    const reason = "`input()` always gives text, even when the user types digits.";
    const origins = scene.operands.flatMap(descendants).flatMap((one) => scene.origins(one));
    const inputs = origins.filter((one) => isInput(one) && !/^(argument_list|attribute)$/.test(one.parent?.type ?? ""));
    const hasFraction = scene.source.all("float").length > 0;
    for (const type of hasFraction ? ["float", "int"] : ["int", "float"])
      yield* rewriteAll(inputs, `${type}($)`, reason);
    const splits = scene.source.all("call").filter((call) => {
      const receiver = receiverOf(call);
      return (
        calledName(call) === "split" && receiver && scene.origins(receiver).some(isInput) && call.field === "right"
      );
    });
    for (const split of splits) yield rewrite(split, `[int(part) for part in ${split.text}]`, reason);
    const appended = scene.source
      .all("call")
      .filter((call) => isInput(call) && call.parent?.parent && calledName(call.parent.parent) === "append");
    const stored = scene.source
      .all("call")
      .filter((call) => isInput(call) && call.field === "right" && field(call.parent, "left")?.type === "subscript");
    yield* rewriteAll([...appended, ...stored], "int($)", reason);
  },
};
