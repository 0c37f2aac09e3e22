import { fileHeadedBy } from "../../src/post/labels";
import type { TextRule } from "../../src/post/rule";
import { setStatementsAside, statements } from "../../src/post/statements";
import { firstWord, isKeyword } from "../../src/post/words";

export const fileHeading: TextRule = {
  name: "file-heading",
  phase: "read",
  always: true,
  title: "Set the names of files aside",
  summary: "A line such as `shapes.py` names the file below it. Python would read it as an attribute.",
  example: "shapes.py\nSIDES = 4\n\nmain.py\nimport shapes\nprint(shapes.SIDES)\n",
  rewrite(listing) {
    const headings = statements(listing).filter(
      ({ text, code, start }) =>
        code.includes(".py") &&
        !code.includes("(") &&
        !code.includes("=") &&
        !isKeyword(firstWord(code)) &&
        !listing[start]?.prompted &&
        fileHeadedBy(text)?.endsWith(".py"),
    );
    return setStatementsAside(listing, headings, "prose");
  },
};
