import { isCommand } from "../../src/post/looks";
import type { TextRule } from "../../src/post/rule";
import { setStatementsAside, statements } from "../../src/post/statements";
import { firstWord } from "../../src/post/words";

/** `ls -l` and `cd /tmp` read as sums and divisions, but nobody spaces those this way. */
const WITH_ARGUMENT = /^[\w.]+(?: +[-/]+[A-Za-z][\w./-]*)+$/;
const PROGRAM_PATH = /^[\w.-]+\/(?:[\w.-]+\/)*(?:bin|Scripts)\/[\w.-]+$/;

export const shellThatParses: TextRule = {
  name: "shell-that-parses",
  phase: "read",
  always: true,
  title: "Set shell commands aside",
  summary: "Python would read `cd /projects` as a division, but it is meant for a terminal.",
  example: "cd /projects\nprint('ready')\n",
  rewrite(listing, facts) {
    const bare = statements(listing).filter(({ indent, start }) => !indent && !listing[start]?.prompted);
    const isUnbound = (code: string) => !facts.bound.has(firstWord(code));
    const sure = bare.filter(({ code }) => {
      const line = code.slice(0, 300).trimEnd();
      return (PROGRAM_PATH.test(line) || (WITH_ARGUMENT.test(line) && isCommand(firstWord(line)))) && isUnbound(code);
    });
    if (sure.length === 0) return listing;
    const lone = bare.filter(({ code }) => isCommand(code.trimEnd()) && isUnbound(code));
    return setStatementsAside(listing, [...sure, ...lone], "shell");
  },
};
