import type { MendRule } from "../../src/post/rule";
import { openBrackets } from "../../src/post/scan";

const LAMBDA = /\blambda *\(([\w, ]+)\) *: */;

export const tupleParameter: MendRule = {
  name: "tuple-parameter",
  phase: "translate",
  showsPython2: true,
  title: "Unpack the lambda's tuple",
  summary: "Python 2 could unpack a tuple in a list of parameters. In Python 3 an inner lambda does the same.",
  example: "print(sorted({'a': 2, 'b': 1}.items(), key=lambda (k, v): v))\n",
  mend({ text, code }) {
    const found = LAMBDA.exec(code);
    if (!found) return [];
    const [before, names = "", start] = [text.slice(0, found.index), found[1], found.index + found[0].length];
    if (!names.includes(",")) return [`${before}lambda ${names}: ${text.slice(start)}`];
    const rest = code.slice(start).trimEnd();
    const stop = [...rest.matchAll(/[,)\]}]/g)].find(({ index }) => openBrackets(rest, index).length === 0);
    const end = start + (stop?.index ?? rest.length);
    return [`${before}lambda _item: (lambda ${names}: ${text.slice(start, end)})(*_item)${text.slice(end)}`];
  },
};
