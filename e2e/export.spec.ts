import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { unzipSync } from "fflate";
import { EXAMPLE } from "../src/session/example";
import { type Download, type Exportable, placeFiles } from "../src/session/export-layout";
import { exportMarkdown } from "../src/session/export-markdown";
import { exportNotebook } from "../src/session/export-notebook";
import { exportPython } from "../src/session/export-python";
import { exportZip } from "../src/session/export-zip";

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
    { path: "../up.txt", text: "y" },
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

test("a zip runs with plain Python, by the command in its own note", async () => {
  const where = await save(exportZip(program));
  execFileSync("python3", ["-m", "zipfile", "-e", "understudy.zip", "."], where);
  const cwd = join(where.cwd, "understudy");
  const note = readFileSync(join(cwd, "README.md"), "utf8");
  const command = /^python (main\.py.*)$/m.exec(note)?.[1];
  expect(execFileSync("sh", ["-c", `python3 ${command}`], { ...where, cwd })).toBe(PRINTED);
  expect(note).toContain("`outside/etc/app.conf` belongs at `/etc/app.conf`");
  expect(readFileSync(join(cwd, "outside/home/up.txt"), "utf8")).toBe("y");
});

test("no path leads out of the export's folder, or onto another file", () => {
  const unit = fc.constantFrom("..", ".", "/", "\\", "C:", "a", "A", "main.py", "/home/user/", " ", "\0", "nul");
  fc.assert(
    fc.property(fc.array(fc.string({ unit })), (paths) => {
      const placed = placeFiles(paths.map((path) => ({ path, text: "" }))).map(({ path }) => path.toLowerCase());
      expect(new Set([...placed, "main.py"]).size).toBe(placed.length + 1);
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
  const notebook = JSON.parse(await exportNotebook(program).blob.text());
  const cells: { cell_type: string; source: string[] }[] = notebook.cells;
  const code = cells.filter((cell) => cell.cell_type === "code").map((cell) => cell.source.join(""));
  const where = await save(exportPython({ ...program, program: code.join("\n") }));
  expect(execFileSync("python3", ["main.py"], where)).toBe(PRINTED);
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
