import { rewrite } from "../../src/fix/candidates";
import { quoted, tight } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { calledName } from "../../src/python/nodes";
import { field } from "../../src/python/tree";

export const fileOrText: ErrorRule = {
  name: "file-or-text",
  summary: "Tells apart an open file, its name and its contents, and turns a list into what a file can take.",
  example: "import json\nprint(json.load('{\"a\": 1}'))",
  *propose(scene) {
    const { node, failure, operands } = scene;
    const [first] = operands;
    if (node.type !== "call" || !first) return;
    const name = calledName(node);
    const callee = field(field(node, "function"), "attribute");
    const isPath = /^['"][^{[]*\.\w+['"]$/.test(scene.live(first)?.repr ?? first.text);
    if (/object has no attribute 'read'|must have (a )?'read'/.test(failure.message)) {
      if (isPath)
        yield rewrite(
          first,
          `open(${first.text}${/must have/.test(failure.message) ? ', "rb"' : ""})`,
          `\`${name}\` takes an open file, not its name.`,
        );
      else if (callee && name === "load") yield rewrite(callee, "loads", "`load` reads a file, and `loads` a string.");
    }
    if (callee && name === "dump" && scene.says("TypeError", /missing .* argument.* '(fp|file)'/)) {
      yield rewrite(callee, "dumps", "`dump` writes to a file, and `dumps` gives a string.");
    }
    if (callee && name === "loads" && scene.says("TypeError", /not (TextIOWrapper|'?_io\.)/)) {
      yield rewrite(callee, "load", "`loads` reads a string, and `load` a file.");
    }
    if (name === "loads" && scene.says("TypeError", /JSON object must be .* not (dict|list)/)) {
      yield rewrite(node, first.text, `${quoted(first)} is a Python value already, with nothing left to parse.`);
    }
    if (name === "loads" && scene.says("TypeError", /JSON object must be .* not Response/)) {
      yield rewrite(first, `${tight(first)}.text`, "The JSON is the text of the response.");
    }
    for (const file of scene.says("TypeError", /TextIOWrapper/) ? scene.mayBe("TextIOWrapper", operands) : []) {
      const wanted = /PathLike/.test(failure.message) ? "name" : "read()";
      yield rewrite(
        file,
        `${tight(file)}.${wanted}`,
        `${quoted(file)} is an open file, and its ${wanted === "name" ? "name is" : "contents are"} needed.`,
      );
    }
    if (name === "write" && scene.says("TypeError", /bytes-like object is required, not '(list|tuple)'/)) {
      yield rewrite(
        first,
        `bytes(${first.text})`,
        "A binary file takes bytes, which a list of small numbers can become.",
      );
    }
    if (name === "write" && scene.says("TypeError", /must be str, not (list|tuple)/)) {
      yield rewrite(first, `"\\n".join(map(str, ${first.text}))`, "`write` takes one string.");
    }
  },
};
