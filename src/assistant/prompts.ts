import type { Message } from "./chat";

// Each prompt has one job and one worked example, as PCR-Chain advises: small models follow a pattern better than an order.

export interface Prompt {
  messages: Message[];
  maxTokens: number;
}

const MAX_CODE_CHARACTERS = 6000;

const fenced = (code: string) => `\`\`\`python\n${code.trimEnd().slice(0, MAX_CODE_CHARACTERS)}\n\`\`\``;

/** Makes prompts that show `example` answered with `answer`, and then ask the same of the real case. */
function unit<T>(task: string, maxTokens: number, ask: (given: T) => string, example: T, answer: string) {
  return (given: T): Prompt => ({
    maxTokens,
    messages: [
      { role: "system", content: task },
      { role: "user", content: ask(example) },
      { role: "assistant", content: answer },
      { role: "user", content: ask(given) },
    ],
  });
}

/** Goes on with a conversation whose last answer did not work. */
export function retry({ messages, maxTokens }: Prompt, answer: string, problem: string): Prompt {
  const content = `That did not work. ${problem.slice(0, 400)}\nGive a different answer in the same form.`;
  return { maxTokens, messages: [...messages, { role: "assistant", content: answer }, { role: "user", content }] };
}

/** The code in an answer: its first fenced block, or else all of it. */
export function codeIn(answer: string): string {
  const said = answer.replace(/\r\n?/g, "\n");
  return (/```[^\n]*\n([\s\S]*?)(?:```|$)/.exec(said)?.[1] ?? said.trim().replace(/^`(.*)`$/, "$1"))
    .replace(/^\n+/, "")
    .trimEnd();
}

export const defineName = unit<{ code: string; name: string; error: string }>(
  "Define the missing name so that the Python code runs. Answer with one assignment of plain example data. For an object, use SimpleNamespace and lambdas.",
  120,
  ({ code, name, error }) => `${fenced(code)}\nError: ${error}\nDefine \`${name}\`.`,
  {
    code: "key, value = pair.split('=')\nprint(int(value))",
    name: "pair",
    error: "ValueError: not enough values to unpack",
  },
  fenced('pair = "width=80"'),
);

export const pickLibraryNames = unit<{ code: string; names: string[] }>(
  "Say which of the undefined names come from a Python library. Answer with those names only, or with: none",
  30,
  ({ code, names }) => `${fenced(code)}\nUndefined names: ${names.join(", ")}`,
  { code: "queue = deque(jobs)\nreport(queue.popleft())", names: ["deque", "jobs", "report"] },
  "deque",
);

export const nameImport = unit<{ code: string; name: string }>(
  "Give the import statement for the name. Answer with one line of Python.",
  40,
  ({ code, name }) => `${fenced(code)}\nImport \`${name}\`.`,
  { code: "queue = deque(jobs)", name: "deque" },
  fenced("from collections import deque"),
);

export const explainSyntax = unit<{ code: string; error: string }>(
  "Explain the Python syntax error in one plain sentence.",
  60,
  ({ code, error }) => `${fenced(code)}\nError: ${error}`,
  { code: "count++", error: "invalid syntax" },
  "Python has no ++ operator, so adding one is written with += 1.",
);

export const mendSyntax = unit<{ code: string; explanation: string }>(
  "Rewrite the broken lines as valid Python that means the same. Answer with those lines only.",
  150,
  ({ code, explanation }) => `${fenced(code)}\nProblem: ${explanation}`,
  { code: "count++", explanation: "Python has no ++ operator, so adding one is written with += 1." },
  fenced("count += 1"),
);

export const splitFunction = unit<{ code: string }>(
  "Split the Python function into small helper functions. Keep its name, its parameters and exactly what it does, even its bugs. Answer with code only.",
  400,
  ({ code }) => fenced(code),
  { code: "def shout(words):\n    kept = [w for w in words if w]\n    return ' '.join(kept).upper()" },
  fenced(
    "def non_empty(words):\n    return [w for w in words if w]\n\ndef shout(words):\n    return ' '.join(non_empty(words)).upper()",
  ),
);

export const deriveTests = unit<{ code: string; name: string; tests: string[] }>(
  "Write up to three asserts for the helper function, worked out from what the tests of the whole program expect. Answer with code only.",
  150,
  ({ code, name, tests }) =>
    `${fenced(code)}\nTests of the whole:\n${tests.join("\n")}\nWrite asserts for \`${name}\`.`,
  {
    code: "def non_empty(words):\n    return [w for w in words if w]\n\ndef shout(words):\n    return ' '.join(non_empty(words)).upper()",
    name: "non_empty",
    tests: ["shout(['a', '', 'b']) == 'A B'"],
  },
  fenced("assert non_empty(['a', '', 'b']) == ['a', 'b']"),
);

export const repairCode = unit<{ code: string; evidence: string[] }>(
  "The Python code has a bug. Change as little as you can, and add no try or except. Answer with the corrected code only.",
  400,
  ({ code, evidence }) => `${fenced(code)}\n${evidence.join("\n")}`,
  { code: "def double(n):\n    return n + 2", evidence: ["Fails: double(5) == 10", "With n = 5: returns 7"] },
  fenced("def double(n):\n    return n * 2"),
);
