import { CopyButton } from "../parts/CopyButton";
import { useApp } from "../store";
import { mayTakeProgram } from "../store/recorded";
import { shownProgram } from "../store/shown";

export function CopyProgram({ label = "Copy program", className }: { label?: string; className?: string }) {
  const program = useApp((state) => shownProgram(state)?.program);
  return program ? <CopyButton label={label} text={program} className={className} allowed={mayTakeProgram} /> : null;
}
