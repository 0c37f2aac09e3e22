import type { MendRule } from "../../src/post/rule";
import { openBrackets, splice } from "../../src/post/scan";
import { leadsWith, wordsOf } from "../../src/post/words";

const MARK = /(?<=\s)(?:\/\/ |\/\*|[-=]{1,3}>|<[-=]{2,}|<- |→|←)/g;

export const trailingRemark: MendRule = {
  name: "trailing-remark",
  phase: "translate",
  title: "Turn a remark into a comment",
  summary: "The text after `//` or an arrow is a remark about the line. Python's comments start with `#`.",
  example: "print(2 + 2)  --> four, of course\n",
  mend({ text, code }) {
    if (leadsWith(code, "def") || wordsOf(code).includes("function")) return [];
    return [...code.matchAll(MARK)]
      .slice(0, 3)
      .filter(({ index, 0: mark }) => mark[0] === "/" || openBrackets(code, index).length === 0)
      .filter(({ index }) => /[(=[]|^\w+ +[-=]{2}|^(?:import|return|print) /.test(code.slice(0, index + 2)))
      .map(({ index, 0: mark }) => splice(text, index, "# ", mark === "// " ? 3 : 0));
  },
};
