import { adding, knownText, spanOfNode } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import { findSupply } from "../../src/program/context";
import { argumentsOf, calledName, literalsIn, receiverOf } from "../../src/python/nodes";
import { onWhole, types } from "../../src/values/constraint";

export const createStore: Rule = {
  name: "create-store",
  summary:
    "Creates the SQLite tables or ini sections that the code asks for. Their libraries open a missing file without complaint, and fail later.",
  example:
    "import sqlite3\ndb = sqlite3.connect('shop.db')\nfor name, price in db.execute('SELECT name, price FROM items'):\n    print(name, price)",
  *propose(situation) {
    const { failure, fault, source, context } = situation;
    const table = fault.kind === "database" ? fault.table : undefined;
    for (const call of fault.kind === "database" ? source.calls(/^sqlite3\.connect$/) : []) {
      const path = knownText(situation, argumentsOf(call)[0]);
      if (!path || path === ":memory:") continue;
      const earlier = findSupply(context, "file", path)?.constraints ?? onWhole("signature", ...types("sqlite"));
      const constraints = [...earlier, ...(table ? onWhole("run", { kind: "table", name: table }) : [])];
      const reason = `The code expects a database that already exists. The rows in \`${path}\` are made up.`;
      yield {
        ...adding(situation, { role: "file", name: path, constraints }),
        title: table ? `Created the table \`${table}\`` : `Created \`${path}\``,
        reason,
        trust: "guessed",
      };
    }
    if (!failure.frames.at(-1)?.file.endsWith("configparser.py")) return;
    for (const call of source
      .all("call")
      .filter(
        (node) => calledName(node) === "read" && /ConfigParser/.test(source.resolve(receiverOf(node) ?? node).text),
      )) {
      const [given] = argumentsOf(call);
      const path = knownText(situation, given) ?? literalsIn(given)[0];
      if (typeof path !== "string" || findSupply(context, "file", path)) continue;
      const reason = `\`${path}\` is not on this computer, and \`read\` passes over a missing file in silence.`;
      yield {
        ...adding(situation, {
          role: "file",
          name: path,
          anchors: [spanOfNode(call)],
          constraints: onWhole("signature", ...types("ini")),
        }),
        title: `Created \`${path}\``,
        reason,
        trust: "guessed",
      };
    }
  },
};
