import { needsBesides } from "../../session/export-python";
import { CopyButton } from "../parts/CopyButton";
import { exportAs } from "../share/ExportMenu";
import { takeProgram } from "../share/take-program";
import { useApp } from "../store";
import { shownProgram } from "../store/shown";
import { notifyUntilChange } from "../store/view";

async function programText(): Promise<string | null> {
  const taken = await takeProgram();
  const needs = taken && needsBesides(taken);
  if (needs) {
    notifyUntilChange(`The program also needs ${needs}, which a copy cannot hold.`, {
      label: "Save it all as a zip",
      run: () => void exportAs("zip"),
    });
  }
  return taken?.program ?? null;
}

export function CopyProgram({ label = "Copy program", className }: { label?: string; className?: string }) {
  const shown = useApp((state) => Boolean(shownProgram(state)?.program));
  return shown ? <CopyButton label={label} text={programText} className={className} /> : null;
}
