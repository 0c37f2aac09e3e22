import { expect, test } from "vitest";
import { completionOf } from "../../rules/testing";
import { postedErrorIn } from "./posted-error";

async function read(paste: string) {
  const { work } = await completionOf(paste);
  const posted = work && postedErrorIn(paste, work.report.snippet);
  return posted && `${posted.type}: ${posted.message} @${posted.from}`;
}

const CODE = "ages = {}\nprint(ages['Ann'])\n";
const FRAME = "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n    print(ages['Ann'])\n";

test.for<[string, string, string | undefined]>([
  ["a traceback", `${CODE}\n${FRAME}KeyError: 'Ann'\n`, "KeyError: 'Ann' @2"],
  ["Windows line ends", `${CODE}\n${FRAME}KeyError: 'Ann'\n`.replaceAll("\n", "\r\n"), "KeyError: 'Ann' @2"],
  ["a last line alone, which parses", `${CODE}\nKeyError: 'Ann'\n`, "KeyError: 'Ann' @"],
  ["a sentence", `${CODE}\nWhen I run it I get \`KeyError: 'Ann'\`\n`, "KeyError: 'Ann' @"],
  ["a comment on the line", "ages = {}\nprint(ages['Ann'])  # KeyError: 'Ann'\n", "KeyError: 'Ann' @2"],
  [
    "a comment that only points",
    "x = 1\nprint(x[0])  # <-- fails here\n\nTypeError: no good\n",
    "TypeError: no good @2",
  ],
  [
    "frames in a library",
    `${CODE}\n${FRAME}  File "/usr/lib/python3/x.py", line 1, in get\n    ages = {}\njson.decoder.JSONDecodeError: Extra data\n`,
    "JSONDecodeError: Extra data @2",
  ],
  [
    "a chain",
    `${CODE}\n${FRAME}KeyError: 'Ann'\n\nDuring handling of the above exception, another exception occurred:\n\n${FRAME}ValueError: late\n`,
    "ValueError: late @2",
  ],
  [
    "IPython",
    `${CODE}\n${"-".repeat(40)}\nKeyError      Traceback (most recent call last)\nCell In[3], line 2\n      1 ages = {}\n----> 2 print(ages['Ann'])\n\nKeyError: 'Ann'\n`,
    "KeyError: 'Ann' @2",
  ],
  ["code that handles errors", "try:\n    n = int('1')\nexcept ValueError: print('ValueError: bad')\n", undefined],
  ["a comment that documents", "def f(x):\n    # raises ValueError if x is empty\n    return x\n", undefined],
  [
    "a doctest",
    'def f():\n    """\n    >>> 1 / 0\n    Traceback (most recent call last):\n    ZeroDivisionError: division by zero\n    """\n',
    undefined,
  ],
])("the error in %s", async ([, paste, expected]) => {
  expect(await read(paste)).toBe(expected);
});
