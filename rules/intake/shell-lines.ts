import { looksLikeShell } from "../../src/post/looks";
import type { AsideRule } from "../../src/post/rule";
import { endsIn } from "../../src/post/words";

export const shellLines: AsideRule = {
  name: "shell-lines",
  phase: "aside",
  kind: "shell",
  title: "Set shell commands aside",
  summary: "These lines are for a terminal, not for Python.",
  example: "pip install tools\nprint('ready')\n",
  // "where df is:" starts with a command too.
  claims: (statement) => looksLikeShell(statement) && !endsIn(statement.text, ":"),
};
