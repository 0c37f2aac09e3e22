import type { Row } from "./row";

/** The steps and the verdict, and what the printed program needs beside it. */
export function report(row: Row): string {
  const { steps, files, stdin, argv, notices, error, verdict, summary, fix, assistant } = row;
  const { alternatives, postedError, reproduction } = row;
  const lines = [
    ...steps.map((step, index) => `${index + 1}. ${step.title} (${step.rule})`),
    ...files.map((file) => `Needs the ${file.base64 === undefined ? "folder" : "file"} ${file.path}`),
    files.length > 0 && "With --json, the files come with their contents.",
    stdin && `Needs the input ${JSON.stringify(stdin)}`,
    argv.length > 0 && `Needs the arguments ${JSON.stringify(argv)}`,
    ...notices,
    error && error.message !== summary && `${error.line ? `Line ${error.line}: ` : ""}${error.type}: ${error.message}`,
    `${verdict}: ${summary}`,
    ...alternatives.map((one) => `${one.label}: ${one.verdict}${one.shown && `, with ${JSON.stringify(one.shown)}`}`),
    reproduction &&
      `Reproduced: the post's ${postedError?.type} happens on line ${reproduction.error.line} ${reproduction.cause}.`,
    postedError?.instead && `Could not reproduce the post's ${postedError.type}. ${postedError.instead}`,
    assistant?.summary,
    ...(fix?.changes.map(({ title, reason }) => `Fix: ${title}. ${reason}`) ?? []),
    fix &&
      `The corrected snippet reaches its end${fix.usedStandIn ? ", checked only against a stand-in" : ""}. Tests that back it: ${fix.tests}.`,
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}
