import { looksLikeShell } from "../../src/post/looks";
import type { AsideRule } from "../../src/post/rule";

export const shellLines: AsideRule = {
  name: "shell-lines",
  phase: "aside",
  kind: "shell",
  title: "Set shell commands aside",
  summary: "These lines are for a terminal, not for Python.",
  example: "pip install tools\nprint('ready')\n",
  claims: looksLikeShell,
};
