import type { OutputCheck, Result } from "../result";

export const linesNamed = ({ line, endLine }: { line: number; endLine: number }): string =>
  line === endLine ? `line ${line}` : `lines ${line} to ${endLine}`;

export function describeData(data: NonNullable<Result["postData"]>): string {
  const [only] = data;
  if (!only) return "";
  const subjects = new Intl.ListFormat("en-GB").format(data.map(({ subject }) => subject));
  return `Read ${subjects} from ${data.length === 1 ? `the ${only.noun} on ${linesNamed(only)}` : "the post"}.`;
}

const quoted = (text: string) => (text ? `\`${text.length > 60 ? `${text.slice(0, 60)}…` : text}\`` : "nothing");

/** The checks in a sentence; empty when there are none. */
export function describeChecks(checks: OutputCheck[]): string {
  const sentences = [false, true].flatMap((isWanted) => {
    const own = checks.filter((check) => check.isWanted === isWanted);
    const what = isWanted ? "the expected output" : "the author's output";
    const { difference } = own.find((check) => check.difference) ?? {};
    if (own.length === 0) return [];
    if (!difference)
      return `It matches ${what}${own.length === 1 ? ` on ${linesNamed(own[0] as OutputCheck)}` : own.length === 2 ? " in both places" : ` in all ${own.length} places`}.`;
    if (difference.excuse) return `It differs from ${what} on line ${difference.line}, but ${difference.excuse}.`;
    return `It differs from ${what} on line ${difference.line}: the post has ${quoted(difference.theirs)}, and this run gives ${quoted(difference.ours)}.`;
  });
  return sentences.join(" ");
}
