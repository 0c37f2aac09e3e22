import { ancestor, field } from "../python/tree";
import { ANY, type Cause, cause, type Scene } from "./scene";
import { code, list } from "./words";

const LACKED = {
  network: "the network",
  socket: "a network socket",
  process: "another program",
  other: "a part of the operating system",
};

/** "`n` is `3` and `items` is `[]`." */
function knownValues({ frame }: Scene): string {
  const shown = (frame?.operands ?? []).filter(
    ({ text, value }) => value.name === undefined && value.repr !== text && !value.repr.startsWith("<"),
  );
  const facts = shown.map(
    ({ text, value }) =>
      `${code(text)} is ${value.repr.length <= 40 && !value.repr.includes("\n") ? code(value.repr) : value.summary}`,
  );
  return facts.length > 0 ? ` Here ${list([...new Set(facts)].slice(0, 3))}.` : "";
}

export const generalCauses: Cause[] = [
  cause(
    "BaseException",
    ANY,
    ({ failure: { lacks }, where }) =>
      lacks && `The code${where} needs ${LACKED[lacks]}, which Python cannot reach from inside the browser.`,
  ),
  cause(
    "FileNotFoundError",
    ANY,
    ({ failure: { filename }, where }) =>
      filename && `The code${where} needs ${code(filename)}, and there is no such file or folder here.`,
  ),
  cause(
    "EOFError",
    /reading a line/,
    ({ where }) => `\`input()\`${where} waits for a line, and there is none left to read.`,
  ),
  cause(
    "ValueError",
    /^(?:invalid literal for int\(\) with base 10|could not convert string to (float)): (.*)/,
    ({ where }, float, text) => {
      const advice = !float && /^'-?\d+\.\d+'$/.test(text) ? " Use `float()` for a number with a decimal point." : "";
      return `The text ${code(text)} is converted${where}, but it is not ${float ? "a number" : "a whole number"}.${advice}`;
    },
  ),
  cause(
    "ValueError",
    /^time data (.+) does not match format (.+)/,
    ({ where }, text, format) => `The date ${code(text)}${where} is not written in the form ${code(format)}.`,
  ),
  cause(
    "ValueError",
    /^I\/O operation on closed file/,
    ({ where }) => `The file is already closed${where}. A \`with\` block closes its file as soon as the block ends.`,
  ),
  cause("RecursionError", ANY, ({ frame, where }) =>
    frame && frame.function !== "<module>"
      ? `The calls of ${code(frame.function)}${where} go ever deeper, without reaching a case that stops them.`
      : undefined,
  ),
  cause("AssertionError", ANY, (scene) => {
    const statement =
      scene.node?.type === "assert_statement" ? scene.node : scene.node && ancestor(scene.node, "assert_statement");
    const condition = statement?.children[0];
    return condition && `The check ${code(condition)}${scene.where} is false.${knownValues(scene)}`;
  }),
];

/** For any error that no cause claims. */
export function generalForm(scene: Scene): string {
  const { failure, node, where } = scene;
  const message = (failure.message.trim().split("\n")[0] ?? "").slice(0, 200).replaceAll("`", "'").replace(/\.$/, "");
  const error = `${code(failure.type)}${message ? `: ${message}` : ""}.`;
  if (!node) return `The code stops${where} with ${error}`;
  if (node.type === "raise_statement") return `The code itself raises${where} ${error}`;
  return `${code(field(node, "body") ? (node.text.split("\n")[0] ?? "") : node)}${where} fails with ${error}${knownValues(scene)}`;
}
