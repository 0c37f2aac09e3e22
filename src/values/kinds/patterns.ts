import RandExp from "randexp";
import { type Kind, madeByCall } from "../kind";
import { scalar } from "../shape";

/** A short string that a Python regular expression matches. */
export function matching(pattern: string, index: number): string | undefined {
  const translated = pattern
    .replace(/^\(\?[aiLmsux]+\)/, "")
    .replace(/\(\?P<\w+>/g, "(")
    .replace(/\(\?<[=!][^()]*\)/g, "")
    .replaceAll("\\A", "^")
    .replaceAll("\\Z", "$")
    .replaceAll("\\s", " ");
  try {
    const expression = new RegExp(translated);
    const generator = new RandExp(expression);
    generator.max = 2;
    generator.defaultRange.subtract(32, 96);
    generator.defaultRange.subtract(123, 126);
    generator.defaultRange.add(48, 57);
    let turn = index;
    // Repeats get their longest short count, and characters come in order, so that the text is the same every time.
    generator.randInt = (low, high) => (high - low <= 2 ? high : low + (turn++ % (high - low + 1)));
    if (/\{\d{4,}|(\{\d+,?\d*\}[^{]*\)[^{]*){3}/.test(translated)) return undefined;
    return generator.gen().slice(0, 500);
  } catch {
    return undefined;
  }
}

const DIRECTIVES: Record<string, string> = {
  Y: "2024",
  y: "24",
  m: "03",
  d: "15",
  H: "14",
  I: "02",
  M: "30",
  S: "00",
  f: "000000",
  p: "PM",
  j: "075",
  b: "Mar",
  B: "March",
  a: "Fri",
  A: "Friday",
  z: "+0000",
  Z: "UTC",
  "%": "%",
};

/** A moment, written in a `strptime` format. */
export const dated = (format: string): string =>
  format.replace(/%(.)/g, (whole, letter: string) => DIRECTIVES[letter] ?? whole);

export const patterns: Kind[] = [
  madeByCall({ type: "re.Pattern", prior: -0.5, traits: ["hash"] }, "re:compile", () => [scalar("(\\w+)")]),
  madeByCall({ type: "re.Match", prior: -1.5, traits: ["hash", "position"] }, "re:match", () => [
    scalar("(\\w+) (\\w+)"),
    scalar("hello world"),
  ]),
];
