import { indentOf, isBlank, type Line, withText } from "../../src/post/listing";
import type { TextRule } from "../../src/post/rule";
import { statements } from "../../src/post/statements";
import { wordsOf } from "../../src/post/words";

const HEADER = /^def +\w+ *\([\w ,()]{1,200}\) *: *$/;
const TUPLE = /(?<=[(,] *)\((\w+(?: *, *\w+)+)\)/g;

export const tupleInDef: TextRule = {
  name: "tuple-in-def",
  phase: "unwrap",
  showsPython2: true,
  title: "Unpack the function's tuple",
  summary: "Python 2 could unpack a tuple in a function's parameters. In Python 3 its first line does so.",
  example: "def length((x, y)):\n    return abs(x) + abs(y)\nprint(length((3, 4)))\n",
  rewrite(listing) {
    const headers = new Set(
      statements(listing).flatMap(({ code, start }) => (HEADER.test(code) && code.search(TUPLE) >= 0 ? start : [])),
    );
    return listing.flatMap((line, i): Line[] => {
      const body = headers.has(i) && listing.find((next, at) => at > i && !isBlank(next));
      if (!body) return [line];
      const unpacking: Line[] = [];
      const header = line.text.replace(TUPLE, (_, names: string) => {
        const whole = wordsOf(names).join("_");
        unpacking.push({ text: `${indentOf(body.text)}${names} = ${whole}`, origin: null });
        return whole;
      });
      return [withText(line, header), ...unpacking];
    });
  },
};
