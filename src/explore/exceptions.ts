import type { Choice } from "../program/context";
import { table } from "../python/table";

/** Arguments for the exceptions that take more than a message. */
export const ARGUMENTS = table<string>([
  ["UnicodeDecodeError", '"utf-8", b"\\xff", 0, 1, "invalid start byte"'],
  ["UnicodeEncodeError", '"ascii", "\\xe9", 0, 1, "ordinal not in range"'],
  ["JSONDecodeError", '"Expecting value", "", 0'],
  ["CalledProcessError TimeoutExpired", '1, "command"'],
  ["HTTPError", '"https://example.com", 404, "Not Found", {}, None'],
  ["OSError IOError EnvironmentError FileNotFoundError", '2, "No such file or directory"'],
  ["FileExistsError", '17, "File exists"'],
  ["PermissionError", '13, "Permission denied"'],
]);

/** The values that bring an exception about by themselves, with the types that they apply to. */
export const CAUSES = table<[types: RegExp, change: Choice][]>([
  [
    "ValueError JSONDecodeError InvalidOperation",
    [
      [/^str$/, { value: "abc" }],
      [/^(list|tuple)$/, { size: 0 }],
      [/^(int|float)$/, { value: -1 }],
      [/^(int|float)$/, { value: "abc" }],
    ],
  ],
  [
    "KeyError IndexError LookupError StopIteration",
    [
      [/^(list|tuple|set|dict|str|iterator|collections\.\w+)$/, { size: 0 }],
      [/^str$/, { value: "other" }],
      [/^int$/, { value: 100 }],
      [/^object$/, { type: "dict", size: 0 }],
    ],
  ],
  [
    "ZeroDivisionError ArithmeticError",
    [
      [/^(int|float|str)$/, { value: 0 }],
      [/^(list|tuple|set|dict)$/, { size: 0 }],
    ],
  ],
  ["AttributeError TypeError", [[/^(?!module|class)/, { value: null }]]],
  ["ImportError ModuleNotFoundError", [[/^str$/, { value: "missing_module" }]]],
  ["AssertionError", [[/^(bool|int)$/, { value: false }]]],
]);

/** What a handler that catches everything is tried with. */
export const USUAL = ["ValueError", "KeyError", "ZeroDivisionError", "TypeError"];
