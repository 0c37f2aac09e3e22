import { fromRewrites, type Rewrite } from "../../src/fix/rewrites";
import type { ErrorRule } from "../../src/fix/rule";

const NEW = "Text cannot be changed, so a new string has to be built.";

const REWRITES: Rewrite[] = [
  [
    /not all arguments converted/,
    "S % X",
    "S + str(X)",
    "`S` has no `%s` for the value to go in.",
    { written: { S: /^['"][^%{]*[ :=$]['"]$/ }, typed: { X: /^(?!tuple)/ } },
  ],
  [/for &: 'str' and /, "X & Y", "X + str(Y)", "Text is joined with `+`.", { written: { X: /^['"]/ } }],
  [
    /unsupported format string passed to NoneType/,
    "S.format(X)",
    "S.format(str(X))",
    "`X` is None, which takes no format until it is text.",
  ],
  [/empty separator/, "X.split(Y)", "list(X)", "`list` gives the characters of a string."],
  [/'str' object doesn't support item deletion/, "del X[I]", "X = X[:I] + X[I + 1:]", NEW],
  [/'str' object has no attribute/, "X.insert(I, Y)", "X = X[:I] + Y + X[I:]", NEW],
  [/'str' object has no attribute/, "X.substring(A, B)", "X[A:B]", "A part of a string is taken with a slice."],
  [
    /'str' object has no attribute '(match|search|findall|finditer)'/,
    "X.M(Y)",
    "<re.M>(Y, X)",
    "`M` is a function of `re`, and no method of text.",
  ],
  [
    /translate\(\) takes exactly one/,
    "X.translate(A, B)",
    "X.translate(str.maketrans(A, B))",
    "`translate` takes a table, which `maketrans` makes.",
    { written: { A: /^['"]/ } },
  ],
  [
    /decoding str is not supported/,
    "str(X, REST)",
    "X",
    "`X` is text already, with nothing left to decode.",
    { typed: { X: /^str$/ } },
  ],
  [/str\(\) argument ('encoding'|2) must be str/, "str(A, B)", "str(A) + str(B)", "`str` takes one value at a time."],
  [/'bytes' object has no attribute/, "X.format(REST)", "X.decode().format(REST).encode()", "Only text has `format`."],
  [
    /'hex' is not a text encoding/,
    "X.encode(C)",
    "X.encode().hex()",
    "In Python 3, bytes give their digits with `hex`.",
  ],
  [
    /'hex' is not a text encoding|'str' object has no attribute/,
    "X.decode(C)",
    "bytes.fromhex(X)",
    "In Python 3, digits become bytes with `fromhex`.",
    { written: { C: /hex/ } },
  ],
  [
    /need a bytes-like object, (int|float) found/,
    "R.sub(P, X, REST)",
    "str(X)",
    "The replacement has to be text.",
    { only: "X" },
  ],
  [
    /'re.Match' object is not iterable/,
    "R.search(REST)",
    "R.finditer(REST)",
    "`search` gives one match, and `finditer` all of them.",
    { anywhere: true },
  ],
  [
    /'callable_iterator' object has no attribute/,
    "R.finditer(REST)",
    "R.search(REST)",
    "`finditer` gives all the matches, and `search` one.",
    { anywhere: true },
  ],
  [
    /string indices must be integers|'str' object has no attribute '(items|keys|get)'/,
    "J.dumps(X)[K]",
    "X[K]",
    "`dumps` turns the value into text, which has no keys.",
  ],
];

export const textIdiom: ErrorRule = {
  name: "text-idiom",
  summary:
    "Mends a slip with text: changing a string in place, a format with no place for its value, a pattern's method on the wrong object.",
  example: "total = 8\nprint('Total: ' % total)",
  propose: (scene) => fromRewrites(scene, REWRITES),
};
