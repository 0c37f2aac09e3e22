import { expect, test } from "vitest";
import { needsModules, runProgram } from "../testing";

// Large compiled packages of Pyodide's distribution. Where the package source lacks one, its test is skipped.

test.for([
  ["scipy", "from scipy import linalg\nprint(round(linalg.det([[2, 1], [1, 3]])))", "5"],
  [
    "sklearn",
    "from sklearn.linear_model import LinearRegression\nprint(round(LinearRegression().fit([[1], [2]], [3, 5]).predict([[4]])[0]))",
    "9",
  ],
  ["lxml", "from lxml import etree\nprint(etree.fromstring('<a><b>7</b></a>').xpath('b/text()'))", "['7']"],
  [
    "cv2",
    "import cv2, numpy as np\nprint(cv2.cvtColor(np.full((2, 3, 3), 9, np.uint8), cv2.COLOR_BGR2GRAY).sum())",
    "54",
  ],
] as const)("%s loads and computes", { timeout: 300_000 }, async ([module, program, printed], context) => {
  await needsModules(context, module);
  const { failure, stdout } = await runProgram(program, { timeLimitMs: 120_000 });
  expect([failure?.message, stdout]).toEqual([undefined, `${printed}\n`]);
});
