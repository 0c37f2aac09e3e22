import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { unzipSync } from "fflate";
import type { OutputItem } from "../src/engine/runner";
import { type Download, type Exportable, layOut } from "../src/session/export-layout";
import { exportFigures, exportMarkdown } from "../src/session/export-markdown";
import { exportNotebook } from "../src/session/export-notebook";
import { exportPython } from "../src/session/export-python";
import { exportZip } from "../src/session/export-zip";
import { EXAMPLE } from "../src/session/testing";

const program: Exportable = {
  program: [
    "import os, sys",
    'print(open("data/名前.txt", encoding="utf-8").read().strip(), open("a.bin", "rb").read(), os.path.isdir("out"))',
    'print(open("stdin.txt").read(), input("Name? "), sys.argv[1:])',
    "",
  ].join("\n"),
  files: [
    { path: "data/名前.txt", text: '🐍 "\\n\n' },
    { path: "a.bin", base64: "AP8=" },
    { path: "out" },
    { path: "stdin.txt", text: "its own" },
    { path: "/etc/app.conf", text: "x" },
  ],
  stdin: "Ada\n",
  argv: ["it's $HOME"],
  packages: [],
};
const PRINTED = `🐍 "\\n b'\\x00\\xff' True\nName? its own Ada ["it's $HOME"]\n`;

async function save({ name, blob }: Download) {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), await blob.bytes());
  return { cwd: folder, encoding: "utf8" } as const;
}

/** Unpacks with Debian's unzip where there is one, and runs the command in the zip's own note. */
async function unzipAndRun(exported: Exportable) {
  const where = await save(exportZip(exported));
  if (spawnSync("unzip", ["-v"]).error) execFileSync("python3", ["-m", "zipfile", "-e", "understudy.zip", "."], where);
  else execFileSync("unzip", ["-q", "understudy.zip"], { ...where, env: { ...process.env, LC_ALL: "C.UTF-8" } });
  const cwd = join(where.cwd, "understudy");
  const note = readFileSync(join(cwd, "README.md"), "utf8");
  // One word after `python`, with nothing for a shell to interpret.
  const script = /^python ([\w.]+)$/m.exec(note)?.[1] ?? "";
  return { note, printed: execFileSync("python3", [script], { ...where, cwd }) };
}

async function runNotebook(exported: Exportable) {
  const cells: { cell_type: string; source: string[] }[] = JSON.parse(await exportNotebook(exported).blob.text()).cells;
  const code = cells.filter((cell) => cell.cell_type === "code").map((cell) => cell.source.join(""));
  const where = await save(exportPython({ ...exported, program: [code[0], ...code].join("\n") }));
  // The set-up runs twice, as cells do, and with no `__file__`.
  return execFileSync("python3", ["-c", "exec(open('main.py', encoding='utf-8').read())"], where);
}

const roaming: Exportable = {
  program: [
    "import os",
    "from pathlib import Path",
    'print(open("../data/up.txt").read(), open("../../top.txt").read(), open(os.path.expanduser("~/.rc")).read())',
    'print((Path(__file__).parent.parent / "beside.txt").read_text())',
    "",
  ].join("\n"),
  files: [
    { path: "../data/up.txt", text: "up" },
    { path: "../../top.txt", text: "top" },
    { path: ".rc", text: "home" },
    { path: "/home/beside.txt", text: "beside" },
  ],
  stdin: "",
  argv: [],
  packages: [],
};

test("a zip runs with plain Python, by the command in its own note", async () => {
  const { note, printed } = await unzipAndRun(program);
  expect(printed).toBe(PRINTED);
  expect(note).toContain("`outside/etc/app.conf` belongs at `/etc/app.conf`");
});

test("a zip and a notebook find files above the program and under ~", async () => {
  const { note, printed } = await unzipAndRun(roaming);
  expect(printed).toBe("up top home\nbeside\n");
  expect(note).not.toContain("belongs at");
  expect(await runNotebook(roaming)).toBe(printed);
});

test("a path that the code spells from the root is reported, even in the sandbox's own folder", () => {
  const { files } = layOut({ program: 'open("/home/user/a.txt")', files: [{ path: "a.txt", text: "" }] });
  expect(files).toMatchObject([{ path: "outside/home/user/a.txt", wantedAt: "/home/user/a.txt" }]);
});

test("no path leads out of the export's folder, or onto another file", () => {
  const unit = fc.constantFrom("..", ".", "/", "\\", "C:", "a", "A", "main.py", "/home/user/", " ", "\0", "nul");
  fc.assert(
    fc.property(fc.array(fc.string({ unit })), (paths) => {
      const { folder, files } = layOut({ program: "", files: paths.map((path) => ({ path, text: "" })) });
      const placed = files.map(({ path }) => path.toLowerCase());
      expect(new Set([...placed, folder ? `${folder}/main.py` : "main.py"]).size).toBe(placed.length + 1);
      expect(placed.flatMap((path) => path.split("/")).filter((part) => /^$|[. ]$|[\\:\0]|^nul$/.test(part))).toEqual(
        [],
      );
    }),
  );
});

test("the requirements hold names only", async () => {
  const { blob } = exportZip({ ...program, packages: ["numpy", "--index-url x", "a\n-e .", "b.whl"] });
  expect(Buffer.from(unzipSync(await blob.bytes())["understudy/requirements.txt"] ?? []).toString()).toBe("numpy\n");
});

test("a notebook's cells supply the files, the input and the arguments", async () => {
  expect(await runNotebook(program)).toBe(PRINTED);
});

test("Markdown has the tables and figures, in their order, and no colour codes", () => {
  const output: OutputItem[] = [
    { kind: "stdout", text: "1%\r\x1b[32mdone\x1b[0m\n" },
    { kind: "table", line: 1, columns: ["", "a|b"], rows: [["0", "<i>"]], totalRows: 60 },
    { kind: "image", line: 2, png: "iVBORw0KGgo=" },
  ];
  const run = { output, stdout: "", statements: [], reached: [], branches: [], values: [], variables: [] };
  const result = { ...EXAMPLE.result, run };
  expect(exportMarkdown(result)).toContain(
    "```text\ndone\n```\n\n|  | a\\|b |\n| --- | --- |\n| 0 | \\<i\\> |\n\n(1 of 60 rows.)\n\n![Figure 1](figure-1.png)",
  );
  expect(exportFigures(result).map(({ name, blob }) => [name, blob.size])).toEqual([["figure-1.png", 8]]);
});

test("in Markdown, the user's text stays text", () => {
  const summary = "`a<b>` is <img> [x](y) ``<i>` *z*";
  const markdown = exportMarkdown(
    { ...EXAMPLE.result, summary, program: 's = """\n```\n"""\n' },
    "http://localhost/#u1",
  );
  expect(markdown.split("\n")[0]).toBe("`a<b>` is \\<img\\> \\[x\\](y) \\`\\`\\<i\\>\\` \\*z\\*");
  expect(markdown).toContain('````python\ns = """\n```\n"""\n````');
  expect(markdown).toContain("2. Apply `define-var`\n\n[Open this session in Understudy](<http://localhost/#u1>)");
});
