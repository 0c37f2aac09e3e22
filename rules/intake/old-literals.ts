import { looksLikeCode } from "../../src/post/looks";
import type { MendRule } from "../../src/post/rule";
import { mask, replaceCode } from "../../src/post/scan";

export const oldLiterals: MendRule = {
  name: "old-literals",
  phase: "translate",
  title: "Update Python 2 literals",
  summary: "Python 3 writes `10` for `10L`, `0o755` for `0755` and `r''` for `ur''`.",
  example: "print(10L, 0755, ur'a')\n",
  mend(statement) {
    if (!looksLikeCode(statement)) return [];
    let text = replaceCode(statement, /(?<![\w.])(\d+|0[xX][\da-fA-F]+)[lL]\b/, (_, digits = "") => digits);
    // Below 8 the octal and decimal readings agree, and with an 8 or 9 the number was never octal.
    text = replaceCode(mask(text), /(?<![\w.])0+([1-9]\d*)(?![\w.])/, (_, digits = "") =>
      /^[0-7]{2,}$/.test(digits) ? `0o${digits}` : digits,
    );
    return [replaceCode(mask(text), /\bur(?=["'])/i, () => "r")];
  },
};
