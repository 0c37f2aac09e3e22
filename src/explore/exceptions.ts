import { table } from "../python/table";
import { type Requirement, values } from "../values/constraint";
import { otherValues } from "../values/other-values";
import type { Site } from "../values/solve";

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

/** The values that bring an exception about by themselves. */
export const CAUSES = table<(site: Site) => Requirement[]>([
  ["ValueError JSONDecodeError InvalidOperation", (site) => otherValues(site, "invalid")],
  ["KeyError IndexError LookupError StopIteration", (site) => otherValues(site, "absent")],
  ["ZeroDivisionError ArithmeticError", (site) => otherValues(site, "zero")],
  ["AttributeError TypeError", ({ type }) => (type === "module" || type === "class" ? [] : values([null]))],
  ["ImportError ModuleNotFoundError", ({ type }) => (type === "str" ? values(["missing_module"]) : [])],
  ["AssertionError", ({ type }) => (type === "bool" || type === "int" ? values([false]) : [])],
]);

/** What a handler that catches everything is tried with. */
export const USUAL = ["ValueError", "KeyError", "ZeroDivisionError", "TypeError"];
