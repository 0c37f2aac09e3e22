import { declaredCoding } from "../../src/post/coding";
import { insertLines, renderLine } from "../../src/post/listing";
import type { TextRule } from "../../src/post/rule";

const UTF_8 = /^utf[-_]?8(?:$|-)/i;

export const codingLine: TextRule = {
  name: "coding-line",
  phase: "finish",
  title: "Declare UTF-8",
  summary:
    "The program is saved as UTF-8, whatever its author's file was. Python heeds the first `coding` line, so one is added above theirs.",
  example: "# coding: cp1252\nprint(len('café'))\n",
  rewrite(listing) {
    const shown = listing.filter((line) => !line.hidden).slice(0, 2);
    const declared = declaredCoding(shown.map(renderLine));
    const line = declared && !UTF_8.test(declared.name) && shown[declared.index];
    return line ? insertLines(listing, listing.indexOf(line), "# coding: utf-8") : listing;
  },
};
