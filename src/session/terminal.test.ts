import { expect, test } from "vitest";
import { blocksOf } from "./terminal";

function runsOf(...texts: string[]) {
  const [block] = blocksOf(texts.map((text) => ({ kind: "stdout", text })));
  return block?.kind === "console" ? block.runs : [];
}

test.each([
  ["10%\r50%\r100%\ndone\n", "100%\ndone\n"],
  ["loading\rok\n", "okading\n"],
  ["loading\r\x1b[Kok\n", "ok\n"],
  ["loading\x1b[2K\rok", "ok     "],
  ["last\r", "last"],
  ["|\b/\b-\n", "-\n"],
  ["a\r\nb\r\n", "a\r\nb\r\n"],
  ["\x1b[2J\x1b[H\x1b[?25lclear\x07", "clear"],
  ["\x1b]8;;http://localhost\x1b\\link\x1b]8;;\x1b\\ <b>", "link <b>"],
  ["🐍🐍\rx", "x🐍"],
])("%j shows as %j", (printed, shown) => {
  expect(runsOf(printed).reduce((all, { text }) => all + text, "")).toBe(shown);
});

test("a colour code that arrives in two pieces colours its text", () => {
  expect(runsOf("\x1b[1;3", "1mbad\x1b[0m fine")).toMatchObject([
    { text: "bad", look: { colour: "187, 0, 0", decorations: ["bold"] } },
    { text: " fine", look: { colour: undefined } },
  ]);
});
