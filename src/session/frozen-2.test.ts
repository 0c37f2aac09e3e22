// What format 2 once wrote. These must go on opening: add new examples, and never edit these.

import { expect, test } from "vitest";
import { readSessionFile } from "./file";
import FILE from "./frozen-2.understudy?raw";
import { decodeLink } from "./link";

const UNRUN_LINK = "#u2.2a.QxgL6UyAF2CoJ2Wm6yUXl6lr6oFX5oAn_IpTS0qAoVcMilbQqhyQ_0uKSlNB4ZOaVuIPzKnAVA7VCQxEAA.06bb9fd5";

test("a session file with every key that format 2 added", async () => {
  const { pins, settings } = JSON.parse(FILE).record;
  expect(await readSessionFile(new Blob([FILE]))).toMatchObject({
    pins,
    settings,
    moment: 3,
    result: {
      basis: "guessed",
      limit: { kind: "files", line: 2 },
      files: [{ path: "data/名前.txt" }, { path: "shapes.py", text: "SIDES = 4\n", isPasted: true }],
    },
  });
});

test("a link with no result, from which a file was left out", () => {
  expect(decodeLink(UNRUN_LINK)).toMatchObject({
    paste: "print(open('big.csv').read())",
    settings: { strict: true },
    leftOut: ["big.csv"],
  });
});
