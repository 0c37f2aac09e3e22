import { looksLikeCode } from "../../src/post/looks";
import type { MendRule } from "../../src/post/rule";
import { mask, replaceCode } from "../../src/post/scan";
import { leadsWith } from "../../src/post/words";

export const omittedCode: MendRule = {
  name: "omitted-code",
  phase: "translate",
  title: "Close the gap left by dots",
  summary: "The dots stand for code that the author left out, in a place where Python does not take `...`.",
  example: "ages = {'Ada': 36, ...}\nprint(ages)\n",
  mend(statement) {
    if (/^(?:\. ?)+\s*$|^etc\.+\s*$/.test(statement.code)) return ["..."];
    if (!looksLikeCode(statement) || !statement.code.includes("..")) return [];
    const dots = mask(replaceCode(statement, /\.{4,}|(?<![.\w)])\.\.(?![.\w])/, () => "..."));
    const dropped = replaceCode(
      dots,
      /(?<=[,([{]\s{0,80})\.\.\. *,?|(?<=[\w"')\]]\s{0,80})\.\.\.(?=\s*[)\]}])/,
      () => "",
    );
    const anyArguments = leadsWith(dots.code, "def")
      ? replaceCode(dots, /\.\.\.(?= *\))/, () => "*args, **kwargs")
      : dots.text;
    return [anyArguments, replaceCode(mask(dropped), /, +(?=[)\]}])/, () => "")];
  },
};
