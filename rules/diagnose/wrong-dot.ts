import { definitionNamed } from "../../src/fix/definitions";
import { diagnosis, faultOf } from "../../src/fix/diagnosis";
import { isAmong } from "../../src/fix/types";
import { isBuiltin } from "../../src/libraries/imports";
import { argumentsOf, callOf } from "../../src/python/nodes";
import { parametersOf } from "../../src/python/source";
import { words } from "../../src/python/table";
import { bareType } from "../../src/python/value";

const BUILTINS = words("len sum min max abs round sorted reversed int float str list type");

export default diagnosis({
  name: "wrong-dot",
  summary: "Takes out a dot that stands before a function, a variable or a dictionary's key.",
  example: "user = {'name': 'Ada'}\nprint(user.name)",
  recognise: (incident) => faultOf(incident, "attribute"),
  *fixes({ source, node }, { name, owner }) {
    const kinds = source.scopes
      .all()
      .flatMap((one) => (one.name === name ? one.bindings : []))
      .map(({ kind }) => kind);
    const [asFunction, asVariable] = [
      "`M` is a function, and no method.",
      "After a dot, a name is taken as it is written, and not as a variable.",
    ];
    if (owner.type === "module") {
      if (source.scopes.global(name)?.bindings.length || isBuiltin(name))
        yield ["X.M", "M", "`M` is no part of the module, and needs no prefix."];
    } else if (callOf(node)) {
      if (kinds.includes("parameter") || kinds.includes("loop")) yield ["X.M", "getattr(X, M)", asVariable];
      const own = definitionNamed(source, name);
      const takesIt = own && parametersOf(own).length > argumentsOf(node.parent ?? node).length;
      if (own?.type === "function_definition" || BUILTINS.includes(name))
        yield ["X.M(REST)", !own || takesIt ? "M(X, REST)" : "M(REST)", asFunction];
      if (owner.type === "str")
        yield ["X.$(match search findall)(Y)", "<re.$>(Y, X)", "`$` is a function of `re`, and no method of text."];
    } else {
      if (owner.keys?.includes(name))
        yield ["X.M", `X[${JSON.stringify(name)}]`, "A dict's entries are reached with square brackets."];
      if (kinds.length && isAmong(bareType(owner.type), "list", "tuple", "dict", "DataFrame"))
        yield ["X.M", "X[M]", asVariable];
    }
  },
});
