import { strToU8, type Zippable, zipSync } from "fflate";
import { fileBytes } from "./bytes";
import {
  claimName,
  type Download,
  type Exportable,
  type Layout,
  layOut,
  literal,
  misplaced,
  requirements,
} from "./export-layout";
import { fenced } from "./markdown";

const FOLDER = "understudy";

// Debian's unzip reads the names in an archive from MS-DOS, fflate's default, as a DOS code page even when they are
// marked as UTF-8. An archive from Unix has to give each entry's mode.
const UNIX = 3;
const FILE = { os: UNIX, attrs: 0o100644 << 16 };
const DIRECTORY = { os: UNIX, attrs: 0o40755 << 16 };

/** Shells differ in how they quote arguments, redirect input and set variables. Python does not. */
function launcher({ argv }: Exportable, { folder, usesHome }: Layout, inputFile: string | null): string {
  const options = ["cwd=folder", usesHome && "env=os.environ | home", inputFile && "input=answers"];
  const lines = [
    '"""Runs main.py as Understudy did, from any shell."""',
    "",
    usesHome && "import os\nimport site",
    "import subprocess\nimport sys\nfrom pathlib import Path",
    "",
    "here = Path(__file__).resolve().parent",
    folder ? `folder = here / ${literal(folder)}` : "folder = here",
    usesHome && "# The files that it reads from ~ are in its own folder. Your installed packages stay where they are.",
    usesHome && 'home = {"HOME": str(folder), "USERPROFILE": str(folder), "PYTHONUSERBASE": site.getuserbase()}',
    inputFile && `answers = (here / ${literal(inputFile)}).read_bytes()`,
    `command = [sys.executable, "-X", "utf8", ${["main.py", ...argv].map(literal).join(", ")}]`,
    `sys.exit(subprocess.run(command, ${options.filter(Boolean).join(", ")}).returncode)`,
  ];
  return `${lines.filter((line) => typeof line === "string").join("\n")}\n`;
}

/** One folder with main.py, its files, its input, its requirements and a note on how to run it. */
export function exportZip(program: Exportable): Download {
  const layout = layOut(program);
  const main = layout.folder ? `${layout.folder}/main.py` : "main.py";
  const entries: Zippable = { [`${FOLDER}/${main}`]: [strToU8(program.program), FILE] };
  for (const { file, path } of layout.files) {
    const bytes = fileBytes(file);
    entries[`${FOLDER}/${path}${bytes ? "" : "/"}`] = bytes ? [bytes, FILE] : [new Uint8Array(), DIRECTORY];
  }

  // The program's own files keep their names; ours give way.
  const taken = new Set(layout.files.map(({ path }) => (path.split("/")[0] as string).toLowerCase()));
  const add = (wanted: string, text: string) => {
    const name = claimName(wanted, taken);
    entries[`${FOLDER}/${name}`] = [strToU8(text), FILE];
    return name;
  };
  const packages = requirements(program);
  const requirementsFile = add("requirements.txt", packages.map((name) => `${name}\n`).join(""));
  const inputFile = program.stdin ? add("stdin.txt", program.stdin) : null;
  const launched = inputFile !== null || program.argv.length > 0 || layout.folder !== "" || layout.usesHome;
  const commands = [
    ...(packages.length > 0 ? [`python -m pip install -r ${requirementsFile}`] : []),
    `python ${launched ? add("run.py", launcher(program, layout, inputFile)) : main}`,
  ];
  const note = ["# A program completed by Understudy", "Run it from this folder:", fenced(commands.join("\n"), "sh")];
  if (launched) note.push(`That starts \`${main}\` with the folder, input and arguments that it had in the browser.`);
  const moved = misplaced(layout);
  if (moved.length > 0) {
    note.push(
      "## Files that belong elsewhere",
      `This zip unpacks only into its own folder. Copy these into place, or change the paths in \`${main}\`:`,
      moved.map((sentence) => `- ${sentence}`).join("\n"),
    );
  }
  add("README.md", `${note.join("\n\n")}\n`);
  return { name: `${FOLDER}.zip`, blob: new Blob([zipSync(entries).slice()], { type: "application/zip" }) };
}
