import { strToU8, zipSync } from "fflate";
import { fileBytes } from "./bytes";
import { claimName, type Download, type Exportable, placeFiles, requirements, runCommand } from "./export-layout";
import { fenced, inlineCode } from "./markdown";

const FOLDER = "understudy";

/** One folder with main.py, its files, its input, its requirements and a note on how to run it. */
export function exportZip(program: Exportable): Download {
  const placed = placeFiles(program.files);
  const entries: Record<string, Uint8Array> = { [`${FOLDER}/main.py`]: strToU8(program.program) };
  for (const { file, path } of placed) {
    const bytes = fileBytes(file);
    entries[`${FOLDER}/${path}${bytes ? "" : "/"}`] = bytes ?? new Uint8Array();
  }

  // The program's own files keep their names; ours give way.
  const taken = new Set(placed.map(({ path }) => (path.split("/")[0] as string).toLowerCase()));
  const add = (wanted: string, text: string) => {
    const name = claimName(wanted, taken);
    entries[`${FOLDER}/${name}`] = strToU8(text);
    return name;
  };
  const packages = requirements(program);
  const requirementsFile = add("requirements.txt", packages.map((name) => `${name}\n`).join(""));
  const commands = [
    ...(packages.length > 0 ? [`python -m pip install -r ${requirementsFile}`] : []),
    runCommand(program, program.stdin ? add("stdin.txt", program.stdin) : undefined),
  ];
  const moved = placed
    .filter((one) => one.moved)
    .map(({ file, path }) => `- ${inlineCode(path)} belongs at ${inlineCode(file.path)}`);
  const note = ["# A program completed by Understudy", "Run it from this folder:", fenced(commands.join("\n"), "sh")];
  if (moved.length > 0) {
    note.push(
      "## Files that belong elsewhere",
      "This zip unpacks only into its own folder. Copy these into place, or change the paths in `main.py`:",
      moved.join("\n"),
    );
  }
  add("README.md", `${note.join("\n\n")}\n`);
  return { name: `${FOLDER}.zip`, blob: new Blob([zipSync(entries).slice()], { type: "application/zip" }) };
}
