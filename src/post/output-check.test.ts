import { expect, test } from "vitest";
import { differenceOf } from "./output-check";

test.each([
  ["an address", "<A object at 0x10f3a2c>", "<A object at 0x9e41b8>"],
  ["a timing", "took 1.52 s", "took 0.03 s"],
  ["the order of a set", "set(['b', 'a'])", "{'a', 'b'}"],
  ["Python 2's reprs", "[u'a', 3L, <type 'int'>]", "['a', 3, <class 'int'>]"],
  ["NumPy's scalars", "[1.5, True]", "[np.float64(1.5), np.True_]"],
  ["rounded floats", "array([ 0.33333333,  1. ])", "array([0.3333333333333333, 1.0])"],
  ["pandas' text type", "0    a\ndtype: object", "0    a\ndtype: str"],
  ["a footer left out", "k\na    1", "k\na    1\nName: n, dtype: int64"],
  ["lines left out", "1\n...\n9", "1\n2\n3\n9"],
  ["a ruled table with no index", "| a | b |\n|---|---|\n| 1 | x |", "   a  b\n0  1  x"],
])("allows for %s", (_, theirs, ours) => {
  expect(differenceOf(theirs, ours)).toBeNull();
});

test.each([
  ["a\n[1, 2]\nb", "a\n[2, 1]\nb", { at: 1, theirs: "[1, 2]", ours: "[2, 1]" }],
  ["3", "3.0", { at: 0, theirs: "3", ours: "3.0" }],
  ["0.5", "0.54", { at: 0, theirs: "0.5", ours: "0.54" }],
  ["'1'", "1", { at: 0, theirs: "'1'", ours: "1" }],
  ["a\nb", "a", { at: 1, theirs: "b", ours: "" }],
  ["a", "a\nb", { at: 0, theirs: "", ours: "b" }],
])("tells %j from %j", (theirs, ours, difference) => {
  expect(differenceOf(theirs, ours)).toEqual(difference);
});
