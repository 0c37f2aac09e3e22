import { rewrite } from "../../src/fix/candidates";
import { addImport, quoted, tight } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { contains, field, type Node } from "../../src/python/tree";

export const pickItem: ErrorRule = {
  name: "pick-item",
  summary: "Reaches into a list, tuple or dict that is used as if it were one of its items.",
  example: "users = [{'name': 'Ada'}]\nprint(users['name'])",
  isGuess: true,
  *propose(scene) {
    const { source, failure } = scene;
    const subject = scene.part("subscript", "value") ?? scene.part("attribute", "object");
    const wrongLevel =
      /^(list|tuple) indices must be .* not str|^'(list|tuple)' object has no attribute '(?!append|add|sort|extend)/;
    const holders = subject && wrongLevel.test(failure.message) ? [subject] : [];
    // A tuple is often a result with extras, but a longer list leaves no item to prefer.
    const hasOne = (one: Node) =>
      (scene.typeOf(one) === "tuple" && scene.node.type === "call" && one.type !== "tuple") ||
      (scene.typeOf(one) === "list" && scene.live(one)?.length === 1);
    if (!subject) holders.push(...scene.culprits.filter(hasOne));
    const isAxes =
      failure.obj?.type === "numpy.ndarray" &&
      /subplots\(/.test(source.scopes.reaching(subject ?? scene.node)[0]?.owner.text ?? "");
    if (subject && isAxes)
      yield rewrite(subject, `${tight(subject)}.flat[0]`, "`subplots` gave an array of several axes.");
    for (const holder of holders) {
      const loop = source
        .all("for_statement")
        .findLast((one) => contains(one, holder) && field(one, "right")?.text === holder.text);
      const item = field(loop, "left");
      if (item?.type === "identifier")
        yield rewrite(holder, item.text, `${quoted(holder)} is the whole, and ${quoted(item)} the item at hand.`);
      const type = scene.typeOf(holder) ?? "list";
      const reason = `${quoted(holder)} is a ${type}, and the code treats it as one of its items.`;
      for (const index of type === "tuple" ? [0, 1] : [0]) yield rewrite(holder, `${tight(holder)}[${index}]`, reason);
    }
    if (
      subject &&
      scene.says("TypeError", /^string indices must be integers, not 'str'/) &&
      /^['"]\s*[[{]/.test(scene.live(subject)?.repr ?? "")
    ) {
      yield rewrite(
        subject,
        `json.loads(${subject.text})`,
        `${quoted(subject)} is still JSON text.`,
        addImport(source, "json"),
      );
    }
  },
};
