import { rewrite } from "../../src/fix/candidates";
import { insert, replace, tight } from "../../src/fix/edit";
import type { Candidate } from "../../src/fix/rule";
import type { Scene } from "../../src/fix/scene";
import { argumentsOf, callOf } from "../../src/python/nodes";
import { field, type Node } from "../../src/python/tree";
import type { Templates } from "./template-table";

const IMPORTS = { np: "import numpy as np", pd: "import pandas as pd", math: "import math" };

/** The node that a template takes the place of, and its new text. */
function fill(template: string, attribute: Node): [Node, string] {
  const call = /\$[1*]|[)\]]$/.test(template) ? callOf(attribute) : undefined;
  const text = template.replace(/\$([1*+]?)/g, (_, which: string) => {
    if (which === "*") return field(call, "arguments")?.text.slice(1, -1) ?? "";
    if (which === "+")
      return (
        field(call, "arguments")
          ?.children.slice(1)
          .map(({ text }) => text)
          .join(", ") ?? ""
      );
    const node = which ? call && argumentsOf(call)[0] : field(attribute, "object");
    return node ? tight(node) : "None";
  });
  const node = call ?? attribute;
  const needsBrackets =
    /_operator$|^attribute$/.test(node.parent?.type ?? "") && !/^(not|boolean)_/.test(node.parent?.type ?? "");
  return [node, /^\([^()]*\)$/.test(template) && !needsBrackets ? text.slice(1, -1) : text];
}

/** Rewrites a missing attribute, and others written the same, by the table's template for its owner. */
export function* fromTemplates(scene: Scene, table: Record<string, Templates>, reason: string): Generator<Candidate> {
  const { failure, node, source } = scene;
  const { obj, name = "" } = failure;
  if (failure.type !== "AttributeError" || node.type !== "attribute" || !obj) return;
  const owners = obj.type === "module" ? [obj.name ?? ""] : obj.classes;
  const templates = owners
    .map((owner) => Object.hasOwn(table, owner) && table[owner])
    .find((one) => one && Object.hasOwn(one, name));
  const template = templates ? templates[name] : undefined;
  if (!template) return;
  const imports = Object.entries(IMPORTS).filter(
    ([alias]) => template.split(".")[0] === alias && !source.scopes.global(alias)?.bindings.length,
  );
  // One row is usually given as a dict, which a table takes only inside a list.
  for (const variant of new Set([template, template.replace("DataFrame($1)", "DataFrame([$1])")])) {
    const others = source.attributes(name).filter((one) => one !== node && one.text === node.text);
    const more = [
      ...others.map((one) => replace(...fill(variant, one))),
      ...imports.map(([, statement]) => insert(0, `${statement}\n`)),
    ];
    yield rewrite(...fill(variant, node), reason, more);
  }
}
