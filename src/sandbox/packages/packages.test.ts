import { expect, test } from "vitest";
import { needsModules, runProgram } from "../testing";

test("imports are found in code, and not in strings or comments", async (context) => {
  await needsModules(context, "six", "colorama", "tabulate");
  const program = `"""\nimport tabulate\n"""\nif 0:\n    from six.moves import (a,\n b)  # import tabulate\nimport mine`;
  const files = [{ path: "mine.py", text: "def f(): import colorama" }];
  expect((await runProgram(program, { files })).packages).toEqual(["six", "colorama"]);
});

test("a package that is used on the side is listed, on the second run too", async (context) => {
  await needsModules(context, "pandas", "jinja2", "bs4", "html5lib");
  const styled = "import pandas as pd\nprint(type(pd.DataFrame({'a': [1]}).style).__name__)";
  for (const _ of [1, 2]) {
    const { stdout, packages } = await runProgram(styled);
    expect([stdout, packages.map((name) => name.toLowerCase())]).toEqual(["Styler\n", ["pandas", "jinja2"]]);
  }
  expect((await runProgram("import pandas as pd\nprint(pd.Series([1]))")).packages).toEqual(["pandas"]);
  const soup = (parser: string) => runProgram(`import bs4\nprint(bs4.BeautifulSoup('a', '${parser}').text)`);
  expect(await soup("html.parser")).toMatchObject({ stdout: "a\n", packages: ["beautifulsoup4"] });
  expect(await soup("html5lib")).toMatchObject({ stdout: "a\n", packages: ["beautifulsoup4", "html5lib"] });
});

test.for([
  ["print(np.arange(1, 200001).sum())", "wrap round"],
  ["a = np.arange(100_000)\nprint((a * a).mean() > 0)", "wrap round"],
  ["print(np.power(2, 40))", "wrap round"],
  ["print(np.arange(3).dtype)", "`int32`"],
  ["print(np.arange(3).nbytes)", "nbytes"],
  ["import sys\nprint(sys.maxsize)", "`sys.maxsize`"],
  ["a = np.arange(100)\nprint(a.sum(), a @ a, np.linspace(0, 1e9, 3) * 2, 20240101)", undefined],
  ["import queue\nprint(queue.Queue(2).maxsize)", undefined],
])("32 bits are mentioned only where they may show: %j", async ([code, words], context) => {
  await needsModules(context, "numpy");
  const { end, notices } = await runProgram(`import numpy as np\n${code}`);
  expect([end, notices]).toEqual(["done", words ? [expect.stringContaining(words)] : []]);
});

test("NLTK's missing data is something that the browser lacks", async (context) => {
  await needsModules(context, "nltk");
  const { failure } = await runProgram("from nltk.corpus import stopwords\nstopwords.words('english')");
  expect(failure).toMatchObject({ type: "LookupError", lacks: "network" });
});

test("OpenCV's windows show in the output, and a missing picture is a missing file", async () => {
  // The few calls of OpenCV that the sandbox builds on, as a library of that name.
  const library = "def imread(name): return None\ndef imencode(kind, mat): return True, mat";
  const program = [
    "import base64, importlib, site",
    `open(site.getsitepackages()[0] + '/cv2.py', 'w').write(${JSON.stringify(library)})`,
    "importlib.invalidate_caches()",
    "cv = importlib.import_module('cv2')",
    "cv.imshow('title', base64.b64decode('iVBORw0KGgo='))",
    "while cv.waitKey(1) != 27: pass",
    "cv.destroyAllWindows()",
    "cv.imread('cat.jpg')",
  ].join("\n");
  const { output, failure } = await runProgram(program, { display: true });
  expect(output).toContainEqual({ kind: "image", line: 5, png: "iVBORw0KGgo=" });
  expect(failure).toMatchObject({ type: "FileNotFoundError", fault: { path: "cat.jpg" } });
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

test("a table keeps every digit of a large number, and says which columns it leaves out", async (context) => {
  await needsModules(context, "pandas");
  const program = "import pandas as pd\npd.DataFrame([[4111111111111111.0, 4111111111111111, 123456789012.25] * 11])";
  const [table] = (await runProgram(program, { display: true })).output.filter((item) => item.kind === "table");
  expect(table?.rows[0]?.slice(1, 4)).toEqual(["4111111111111111.0", "4111111111111111", "123456789012.25"]);
  expect(table?.columns.at(-1)).toBe("… 3 more");
});

test.for([
  "plt.figure(figsize=(300, 300)); plt.plot([1])",
  "plt.figure(figsize=(14, 14)).figimage(np.random.rand(1400, 1400, 3))",
])("a large figure is shown: %s", async (code, context) => {
  await needsModules(context, "matplotlib");
  const program = `import matplotlib.pyplot as plt, numpy as np\n${code}\nplt.show()`;
  const { end, output } = await runProgram(program, { display: true, timeLimitMs: 60_000 });
  expect([end, output.map(({ kind }) => kind)]).toEqual(["done", ["image"]]);
});

test("figures past the twentieth are mentioned", async (context) => {
  await needsModules(context, "PIL");
  const program = "from PIL import Image\nfor _ in range(22): Image.new('L', (1, 1)).show()";
  const { output, notices } = await runProgram(program, { display: true });
  expect([output.length, notices]).toEqual([20, ["Only the first 20 figures are shown."]]);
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

test("FastAPI's TestClient serves plain and async routes, lifespans and web sockets", async (context) => {
  await needsModules(context, "fastapi", "httpx");
  const program = `import asyncio, contextlib
from fastapi import FastAPI, WebSocket
from fastapi.testclient import TestClient

@contextlib.asynccontextmanager
async def lifespan(app):
    print("up"); yield; print("down")
app = FastAPI(lifespan=lifespan)

@app.get("/half/{n}")
def half(n: int): return 6 // n
@app.post("/echo")
async def echo(body: dict): return body
@app.websocket("/talk")
async def talk(socket: WebSocket):
    await socket.accept()
    await socket.send_text((await socket.receive_text()).upper())

with TestClient(app) as client:
    print([client.get(f"/half/{n}").json() for n in (2, 3)], client.get("/half/x").status_code)
    with client.websocket_connect("/talk") as socket:
        socket.send_text("hi")
        print(socket.receive_text())
async def main(): print(TestClient(app).post("/echo", json={"a": 1}).json())
asyncio.run(main())
TestClient(app).get("/half/0")`;
  const { stdout, failure } = await runProgram(program);
  expect(stdout, failure?.traceback).toBe("up\n[3, 2] 422\nHI\ndown\n{'a': 1}\n");
  expect([failure?.type, failure?.frames.at(-1)?.span.line]).toEqual(["ZeroDivisionError", 11]);
});
