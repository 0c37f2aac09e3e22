import { isBlank, type Listing, withText } from "../../src/post/listing";
import { rewriteLines } from "../../src/post/rewrite";
import type { TextRule } from "../../src/post/rule";
import { replaceCode } from "../../src/post/scan";

const NAMED: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'", nbsp: " " };
const ENTITY = /&(?:(lt|gt|amp|quot|apos|nbsp)|#(\d{2,3})|#x([\da-fA-F]{2}));/;

const OPENING = /^\s*(?:<(?:pre|code)\b[^<>]{0,200}>)+/;
const CLOSING = /(?:<\/(?:pre|code)>){1,2}\s*$/;

/** The page's own tags around the code. */
function withoutTags(listing: Listing): Listing {
  const [first, last] = [listing.find((line) => !isBlank(line)), listing.findLast((line) => !isBlank(line))];
  if (!OPENING.test(first?.text ?? "") || !CLOSING.test(last?.text ?? "")) return listing;
  return listing.map((line) => {
    const opened = line === first ? line.text.replace(OPENING, "") : line.text;
    return withText(line, line === last ? opened.replace(CLOSING, "") : opened);
  });
}

export const htmlEntities: TextRule = {
  name: "html-entities",
  phase: "unwrap",
  title: "Decode HTML entities",
  summary: "The code was escaped for a web page, so `&lt;` stands for `<` and `&quot;` for a quote.",
  example: "if 1 &lt; 2:\n    print(&quot;less&quot;)\n",
  rewrite: (listing) =>
    rewriteLines(withoutTags(listing), (line) =>
      replaceCode(line, ENTITY, (entity, name = "", decimal, hex) => {
        const character = NAMED[name] ?? String.fromCharCode(Number(decimal || `0x${hex}`));
        return /\p{Cc}/u.test(character) ? entity : character.replace("\u00a0", " ");
      }),
    ),
};
