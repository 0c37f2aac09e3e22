import { expect, test } from "vitest";
import { lastPart, ownerPart, words } from "../python/table";
import { needsModules, runProgram } from "../sandbox/testing";
import { expectation } from "./expectations";
import { isStandard, topOf } from "./imports";
import { LIBRARIES } from "./known";
import { REMOVED_MEMBERS, removedKeyword, removedMember } from "./removed";
import oracle from "./removed.oracle.py?raw";

test("every kind that is named is defined", () => {
  const named = LIBRARIES.flatMap(({ parameters = [], keywords = [], kinds = {} }) => [
    ...[...parameters, ...keywords].flatMap(([, some]) => words(some)),
    ...Object.values(kinds).flatMap(({ item }) => item ?? []),
  ]);
  expect(named.filter((kind) => !["*", "-"].includes(kind) && !expectation(kind))).toEqual([]);
});

test("what is listed as removed is gone, and what replaces it is there", { timeout: 240_000 }, async (context) => {
  const owners = [...REMOVED_MEMBERS.keys()].map(ownerPart);
  const modules = [...new Set(owners.map(topOf))].filter(
    (top) => !isStandard(top) && !["dict", "str", "bytes", "function", "method", "BaseException"].includes(top),
  );
  await needsModules(context, ...modules);
  const rows = [...REMOVED_MEMBERS].map(([name, { rewrites }]) => [
    ownerPart(name),
    lastPart(name),
    rewrites.flatMap(([, to]) =>
      [...to.matchAll(/<([\w.]+)>|^X(\.\w+)/g)].map(([, spelled, member]) => spelled ?? ownerPart(name) + member),
    ),
  ]);
  const program = `${modules.map((module) => `import ${module}\n`).join("")}${oracle}`;
  const { output } = await runProgram(program, { stdin: JSON.stringify(rows), timeLimitMs: 200_000 });
  const printed = output.map((item) => (item.kind === "stdout" ? item.text : ""));
  expect(printed.join("")).toBe("checked\n");
});

test("a removal has advice and rewrites", () => {
  expect(removedMember(["numpy"], "NaN")).toEqual({
    when: "from NumPy",
    advice: "`np.nan`",
    rewrites: [["X.NaN", "<numpy.nan>"]],
  });
  expect(removedMember(["Counter", "dict"], "has_key")?.rewrites).toEqual([["X.has_key(A)", "A in X"]]);
  expect(removedMember(["list"], "append")).toBeUndefined();
  expect(removedKeyword("read_excel", "sheetname")?.rewrites).toEqual([
    ["F(REST, sheetname=A)", "F(REST, sheet_name=A)"],
  ]);
});
