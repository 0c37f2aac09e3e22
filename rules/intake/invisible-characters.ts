import { withText } from "../../src/post/listing";
import { rewriteLines } from "../../src/post/rewrite";
import type { TextRule } from "../../src/post/rule";
import { replaceCode } from "../../src/post/scan";
import { endsIn } from "../../src/post/words";

/** Python takes these nowhere, not even in a comment. */
const NEVER_VALID = /\0|\p{Cs}/gu;
/** A terminal's colour code, or one control or zero-width character. */
const UNSEEN = /\p{Cc}\[[\d;]*m|(?![\t\f])[\p{Cc}\p{Cf}]/u;

export const invisibleCharacters: TextRule = {
  name: "invisible-characters",
  phase: "unwrap",
  title: "Replace invisible characters",
  summary: "Web pages put no-break and zero-width spaces in code. Outside strings, Python only takes plain spaces.",
  example: "for n in range(2):\n\u00a0\u00a0\u00a0\u00a0print(n)\u200b\n",
  rewrite(listing) {
    const valid = listing.map((line) => withText(line, line.text.replace(NEVER_VALID, "")));
    const visible = rewriteLines(valid, (line) => replaceCode(line, UNSEEN, () => ""));
    const spaced = rewriteLines(visible, (line) => replaceCode(line, /(?! )\p{Z}/u, () => " "));
    // A backslash only continues a line when nothing at all follows it.
    return rewriteLines(spaced, ({ text, code }) => (endsIn(code, "\\") && endsIn(text, "\\") ? text.trimEnd() : text));
  },
};
