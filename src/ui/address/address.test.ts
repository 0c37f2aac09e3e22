import { expect, test } from "vitest";
import { postAt, urlOf } from "./address";
import { creditsIn, withCredits } from "./credits";

test.each([
  ["https://stackoverflow.com/questions/123/how-to-sort?rq=1", "https://stackoverflow.com/q/123"],
  [" stackoverflow.com/q/123/999\n", "https://stackoverflow.com/q/123"],
  ["https://www.stackoverflow.com/a/456/999", "https://stackoverflow.com/a/456"],
  ["https://stackoverflow.com/questions/123/how-to-sort/456#456", "https://stackoverflow.com/a/456"],
  ["https://stackoverflow.com/questions/123/how-to-sort#answer-456", "https://stackoverflow.com/a/456"],
  ["https://stackoverflow.com/questions/123/how-to-sort#comment7_456", "https://stackoverflow.com/q/123"],
  ["https://codereview.stackexchange.com/questions/123", "https://codereview.stackexchange.com/q/123"],
  ["https://stackoverflow.com/questions/tagged/python", undefined],
  ["https://stackoverflow.com/users/123/someone", undefined],
  ["https://stackoverflow.com.example.org/q/123", undefined],
  ["# see https://stackoverflow.com/q/123", undefined],
  ["total/q/123", undefined],
])("%j is the address %s", (text, url) => {
  const post = postAt(text);
  expect(post && urlOf(post)).toBe(url);
});

test("credits are read back from a paste, and added to a program once", () => {
  const line = "Answered by Zoë: the Elder: https://stackoverflow.com/a/456 (CC BY-SA 3.0)";
  const paste = `${line}\nAsked by Eve: https://example.org/q/1 (CC BY-SA 4.0)\n`;
  expect(creditsIn(paste)).toMatchObject([{ author: "Zoë: the Elder", licence: "CC BY-SA 3.0" }]);
  const credited = withCredits("x = 1\n", paste);
  expect([credited, withCredits(credited, paste)]).toEqual(Array(2).fill(`x = 1\n\n# ${line}\n`));
});
