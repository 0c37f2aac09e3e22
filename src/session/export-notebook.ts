import { fileBytes, toBase64 } from "./bytes";
import { splitLines } from "./change";
import {
  type Download,
  type Exportable,
  type Layout,
  layOut,
  literal,
  misplaced,
  type PlacedFile,
  requirements,
} from "./export-layout";

function writeFile({ file, path }: PlacedFile): string[] {
  const bytes = fileBytes(file);
  const folder = bytes ? path.split("/").slice(0, -1).join("/") : path;
  const lines = folder ? [`Path(${literal(folder)}).mkdir(parents=True, exist_ok=True)`] : [];
  if (!bytes) return lines;
  const content = file.text === undefined ? `base64.b64decode("${toBase64(bytes)}")` : `${literal(file.text)}.encode()`;
  // A notebook runs among the reader's own files, and must not replace one.
  return [...lines, `if not Path(${literal(path)}).exists():`, `    Path(${literal(path)}).write_bytes(${content})`];
}

function setUp({ program, stdin, argv }: Exportable, { files, folder, usesHome }: Layout): string {
  const needsArgv = argv.length > 0 || /\b(argv|argparse)\b/.test(program);
  const needsFile = program.includes("__file__");
  const imports = [
    files.some(({ file }) => file.base64 !== undefined) && "import base64",
    stdin && "import io",
    (folder || usesHome) && "import os",
    (stdin || needsArgv) && "import sys",
    (files.length > 0 || needsFile || folder) && "from pathlib import Path",
  ];
  const statements = [
    folder && 'os.chdir(globals().setdefault("_notebook_folder", os.getcwd()))  # so that this cell can run twice',
    ...files.flatMap(writeFile),
    folder && `Path(${literal(folder)}).mkdir(parents=True, exist_ok=True)\nos.chdir(${literal(folder)})`,
    usesHome && 'os.environ["HOME"] = os.environ["USERPROFILE"] = os.getcwd()  # its files from ~ are here',
    needsFile && '__file__ = str(Path("main.py").resolve())  # a notebook has none',
    needsArgv && `sys.argv = ${literal(["main.py", ...argv])}`,
    stdin && `sys.stdin = io.StringIO(${literal(stdin)})`,
    // Jupyter's own input() asks the reader, whatever sys.stdin is.
    stdin && 'input = lambda prompt="": print(prompt, end="") or sys.stdin.readline().rstrip("\\n")',
  ];
  return [imports, statements]
    .map((lines) => lines.filter(Boolean).join("\n"))
    .join("\n\n")
    .trim();
}

/** A Jupyter notebook: a cell that installs the packages, one that supplies files and input, and the program. */
export function exportNotebook(program: Exportable): Download {
  const layout = layOut(program);
  const packages = requirements(program);
  const introduction = [
    "# A program completed by Understudy",
    ...misplaced(layout).map((sentence) => `${sentence}: copy it, or change the path.`),
  ];
  const code = [
    packages.length > 0 ? `%pip install ${packages.join(" ")}` : "",
    setUp(program, layout),
    program.program,
  ];
  const cells = [
    { cell_type: "markdown", source: splitLines(introduction.join("\n\n")) },
    ...code
      .filter(Boolean)
      .map((source) => ({ cell_type: "code", source: splitLines(source), execution_count: null, outputs: [] })),
  ];
  const notebook = {
    nbformat: 4,
    nbformat_minor: 5,
    metadata: {
      kernelspec: { name: "python3", display_name: "Python 3", language: "python" },
      language_info: { name: "python" },
    },
    cells: cells.map((cell, index) => ({ id: `cell-${index}`, metadata: {}, ...cell })),
  };
  const json = `${JSON.stringify(notebook, null, 1)}\n`;
  return { name: "understudy.ipynb", blob: new Blob([json], { type: "application/x-ipynb+json" }) };
}
