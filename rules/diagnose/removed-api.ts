import { rewrite } from "../../src/fix/candidates";
import { addImport, insertBelow, tight } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import type { Scene } from "../../src/fix/scene";
import { removal } from "../../src/libraries/removed";
import { argumentsOf, calledName, keywordsOf, receiverOf } from "../../src/python/nodes";
import { field, type Node } from "../../src/python/tree";
import { REMOVED } from "./replacements";
import { fromTemplates } from "./templates";

/** A keyword argument that is gone → what to write for it. `$` is its value. */
const KEYWORDS = new Map(
  Object.entries({
    cmp: "key=functools.cmp_to_key($)",
    error_bad_lines: 'on_bad_lines="skip"',
    delim_whitespace: 'sep=r"\\s+"',
    sheetname: "sheet_name=$",
    parse_cols: "usecols=$",
    cols: "subset=$",
    normed: "density=$",
    take_last: 'keep="last"',
  }),
);

/** A function → the keyword that its second argument now needs. */
const NOW_BY_NAME = new Map(
  Object.entries({
    drop: "axis",
    concat: "axis",
    dropna: "how",
    read_csv: "sep",
    sort_values: "axis",
    any: "axis",
    split: "n",
    sorted: "key",
  }),
);

function* calls(scene: Scene) {
  const { node, source } = scene;
  const callee = scene.part("call", "function");
  if (!callee) return;
  const [name, given] = [calledName(node), argumentsOf(node)];
  const older = "This is how an older version was called.";
  for (const [keyword, value] of keywordsOf(node)) {
    const now = scene.failure.message.includes(`'${keyword}'`) && KEYWORDS.get(keyword);
    if (now)
      yield rewrite(
        value.parent as Node,
        now.replace("$", () => value.text),
        older,
        keyword === "cmp" ? addImport(source, "functools") : [],
      );
  }
  const keyword = NOW_BY_NAME.get(name);
  if (keyword && given[1] && scene.says("TypeError", /positional argument|expected 1 argument/)) {
    yield rewrite(given[1], `${keyword}=${given[1].text}`, `\`${name}\` now takes this argument only by name.`);
  }
  if (scene.says("TypeError", /argument: 'Loader'/)) {
    yield rewrite(
      field(callee, "attribute") ?? callee,
      `safe_${name}`,
      "PyYAML now has to be told how much to trust a file.",
    );
  }
  if (scene.says("RuntimeError", /no current event loop/) && name === "get_event_loop") {
    const target = receiverOf(node) && node.field === "right" ? field(node.parent, "left") : undefined;
    yield rewrite(
      field(callee, "attribute") ?? callee,
      "new_event_loop",
      "Since Python 3.14, asking for the event loop no longer makes one.",
      target
        ? [insertBelow(source, node, `${callee.text.replace(/get_event_loop$/, "set_event_loop")}(${target.text})`)]
        : [],
    );
  }
  const [table, removed] = given;
  if (table?.type === "none" && removed && name === "translate") {
    yield rewrite(field(node, "arguments") as Node, `(str.maketrans("", "", ${removed.text}))`, older);
  }
  if (table && name === "sample" && scene.says("TypeError", /Population must be a sequence/)) {
    yield rewrite(table, `list(${tight(table)})`, "Since Python 3.11, `sample` takes only a sequence.");
  }
}

export const removedApi: ErrorRule = {
  name: "removed-api",
  summary: "Writes a method, attribute or argument that Python or a library has dropped in the form that replaced it.",
  example: "ages = {'Ada': 36}\nif ages.has_key('Ada'):\n    print('known')",
  *propose(scene) {
    const { obj, name = "" } = scene.failure;
    const story = removal(obj?.type === "module" ? [obj.name ?? ""] : (obj?.classes ?? []), name);
    // Only a text encoding can be left out. `hex` and its like change the value.
    if (name === "decode" && /\((['"])(hex|base64)\1/.test(scene.node.parent?.text ?? "")) return;
    yield* fromTemplates(scene, REMOVED, `\`${name}\` ${story ?? "belongs to an older version."}`);
    yield* calls(scene);
  },
};
