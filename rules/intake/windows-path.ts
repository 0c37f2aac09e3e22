import type { MendRule } from "../../src/post/rule";
import { replaceCode } from "../../src/post/scan";

export const windowsPath: MendRule = {
  name: "windows-path",
  phase: "guess",
  title: "Make the path a raw string",
  summary:
    "In a plain string `\\U` starts an escape. An `r` before the quote keeps the backslashes as they were typed.",
  example: 'print("C:\\Users\\ada")\n',
  mend(statement) {
    if (!statement.message.includes("unicodeescape")) return [];
    const badEscape = /(?<!\\)\\(?:U(?![\da-fA-F]{8})|u(?![\da-fA-F]{4})|x(?![\da-fA-F]{2})|N(?!\{))/;
    return [
      replaceCode(statement, /(?<![\w"'])u?(f?("""|'''|"|')[_\n]+\2)/, (all, string) =>
        badEscape.test(all) ? `r${string}` : all,
      ),
    ];
  },
};
