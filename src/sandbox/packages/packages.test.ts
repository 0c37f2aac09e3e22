import { expect, test } from "vitest";
import { needsModules, runProgram, testJob } from "../testing";
import { findImports } from "./imports";

test("imports are found in code, and not in strings or comments", () => {
  const program = `import a.b as c, d  # import no\n"""\nimport no\n"""\ntry: from e import (f,\n g as h)\nfrom . import no\nimport mine`;
  const { modules } = findImports(
    testJob(program, { files: [{ path: "mine.py", text: "x = 'import no'; import i" }] }),
  );
  expect(modules).toEqual(["a.b", "d", "e", "e.f", "e.g", "i"]);
});

test("numpy is seeded, and plain runs can come between its runs", async (context) => {
  await needsModules(context, "numpy");
  const program = "import numpy as np\nprint(round(np.random.rand(), 4), np.eye(2).sum())";
  expect(await runProgram(program)).toMatchObject({ stdout: "0.5488 2.0\n", packages: ["numpy"] });
  expect((await runProgram("import sys\nprint('numpy' in sys.modules)")).stdout).toBe("False\n");
  expect((await runProgram(program)).stdout).toBe("0.5488 2.0\n");
});

test("a table is shown, and a plot brings in the package that it needs", async (context) => {
  await needsModules(context, "pandas", "matplotlib");
  const program = "import pandas as pd\ndf = pd.DataFrame({'a': [1, 2]})\ndf\ndf.plot()";
  const { end, output, values } = await runProgram(program, { display: true });
  expect(end).toBe("done");
  expect(values[0]).toEqual({ line: 2, summary: "DataFrame 2×1" });
  expect(output).toMatchObject([{ kind: "table", line: 3, columns: ["", "a"], totalRows: 2 }, { kind: "image" }]);
});

test("a table's cells have no floating-point noise", async (context) => {
  await needsModules(context, "pandas");
  const { output } = await runProgram("import pandas as pd\npd.DataFrame({'a': [0.1 + 0.2]})", { display: true });
  expect(output).toMatchObject([{ rows: [["0", "0.3"]] }]);
});

test("`plt.show` gives a figure at its line", async (context) => {
  await needsModules(context, "matplotlib");
  const { output } = await runProgram("import matplotlib.pyplot as plt\nplt.plot([1])\nplt.show()", { display: true });
  expect(output).toMatchObject([{ kind: "image", line: 3 }]);
});

test.for(["plt.figure()", "plt.text(1e4, 1e4, 'far')"])(
  "the figure of %s is drawn at a sane size",
  async (code, context) => {
    await needsModules(context, "matplotlib");
    const { output } = await runProgram(`import matplotlib.pyplot as plt\n${code}\nplt.show()`, { display: true });
    const [width] = output.flatMap((item) =>
      item.kind === "image"
        ? new DataView(Uint8Array.from(atob(item.png), (char) => char.charCodeAt(0)).buffer).getUint32(16)
        : [],
    );
    expect(width).toBeGreaterThan(300);
    expect(width).toBeLessThan(1000);
  },
);

test.for(["http", "https"])("requests over %s fails at once for want of a network", async (scheme, context) => {
  await needsModules(context, "requests");
  const { failure } = await runProgram(`import requests\nrequests.get('${scheme}://example.invalid/')`);
  expect(failure).toMatchObject({ type: "ConnectionError", lacks: "network" });
});
