import { fromRewrites, type Rewrite } from "../../src/fix/rewrites";
import type { ErrorRule } from "../../src/fix/rule";

const EACH = "`X` is a list, and the arithmetic has to be done on each item.";
const LIST = { typed: { X: /^(list|tuple|range)$/ } };

const REWRITES: Rewrite[] = [
  [/for -: 'list' and 'int'/, "len(X - Y)", "len(X) - Y", "The closing bracket of `len` comes too late."],
  [/for \+: '(dict|set)' and '\1'/, "X + Y", "X | Y", "Dicts and sets are joined with `|`."],
  [/for \+=: '(dict|set)' and '\1'/, "X += Y", "X |= Y", "Dicts and sets are joined with `|`."],
  [/for \+: 'dict_\w+' and 'dict_\w+'/, "X + Y", "list(X) + list(Y)", "A view of a dict is not a list."],
  [
    /for -: 'list' and 'list'/,
    "X - Y",
    "[item for item in X if item not in Y]",
    "Lists have no `-`, so the items are left out one by one.",
  ],
  ...["/", "//", "**", "-"].map(
    (operator): Rewrite => [
      /operand type.*: '(list|tuple)' and '(int|float)'/,
      `X ${operator} Y`,
      `[item ${operator} Y for item in X]`,
      EACH,
      LIST,
    ],
  ),
  // One item times a number is a list being filled, and that needs a whole number instead.
  [
    /multiply sequence by non-int of type 'float/,
    "X * Y",
    "[item * Y for item in X]",
    EACH,
    { ...LIST, written: { X: /^(?!\[[^,]*\]$)/ } },
  ],
  [
    /abs\(\): 'list'|type list doesn't define __round__|must be real number, not list/,
    "F(X, REST)",
    "[F(item, REST) for item in X]",
    "`F` takes one number, and `X` has many.",
    LIST,
  ],
  [/for \+: 'int' and 'list'/, "sum(X)", "sum(map(sum, X))", "`X` holds lists, and each has to be added up first."],
  [
    /for \+: 'int' and 'str'/,
    "sum(X)",
    "sum(X.values())",
    "A dict gives its keys, not its values.",
    { typed: { X: /^(dict|Counter)$/ } },
  ],
  [
    /for &: /,
    "X & Y",
    "X and Y",
    "`&` works on bits, and `and` on conditions.",
    { written: { X: /[<>=]|\)$/, Y: /[<>=]|\)$/ } },
  ],
  ...["<", ">", "<=", ">=", "==", "!="].flatMap((first) =>
    ["<", ">", "<=", ">=", "==", "!="].flatMap((second) =>
      ["&", "|"].map(
        (join): Rewrite => [
          /for [&|]: |truth value of|Cannot perform 'r?(and|or)_'|ufunc 'bitwise_/,
          `A ${first} B ${join} C ${second} D`,
          `(A ${first} B) ${join} (C ${second} D)`,
          `\`${join}\` binds tighter than a comparison.`,
        ],
      ),
    ),
  ),
  [
    /sequence index must be integer, not 'slice'/,
    "X[Y]",
    "list(X)",
    "A deque cannot be sliced, and a list can.",
    { only: "X" },
  ],
  [/object is not reversible/, "reversed(X)", "reversed(list(X))", "Only a sequence can be gone through backwards."],
  [
    /object is not an iterator/,
    "next(X, REST)",
    "next(iter(X), REST)",
    "`next` takes an iterator, which `iter` makes.",
  ],
  [
    /changed size during iteration|mutated during iteration/,
    "for K in X: REST",
    "list(X)",
    "The loop changes what it goes over, so it needs a copy.",
    { only: "X" },
  ],
  [/deque.pop\(\) takes no arguments/, "X.pop(0)", "X.popleft()", "A deque gives its first item with `popleft`."],
  [
    /'dict' object has no attribute '(append|add|put|insert)'|update expected at most 1/,
    "X.M(K, V)",
    "X[K] = V",
    "An entry is put into a dict by assigning to its key.",
  ],
  [
    /'str' object cannot be interpreted as an integer/,
    "X.pop(Y)",
    "X.remove(Y)",
    "`pop` takes a position, and `remove` a value.",
    { written: { Y: /^(?!['"]\d)/ } },
  ],
  [
    /insert expected 2 arguments, got 1/,
    "X.insert(Y)",
    "X.append(Y)",
    "`insert` needs a position, and `append` adds at the end.",
  ],
  [
    /^TypeError: cannot unpack non-iterable (int|float) /,
    "A, B = X",
    "A = B = X",
    "One value for two names is written with two `=`.",
    { written: { X: /^[\d.]+$/ } },
  ],
  [
    /'in <string>' requires string as left operand, not (list|tuple|set)/,
    "X in Y",
    "any(item in Y for item in X)",
    "`in` looks for one string at a time.",
  ],
  [
    /'in <string>' requires string as left operand, not (list|tuple|set)/,
    "X not in Y",
    "all(item not in Y for item in X)",
    "`in` looks for one string at a time.",
  ],
  [/tuple indices must be .* not str/, "X[K]", "getattr(X, K)", "A named tuple's fields are attributes."],
  [
    /can't set attribute/,
    "X.M = V",
    "X = X._replace(M=V)",
    "A named tuple cannot be changed, so a new one has to be made.",
  ],
  [
    /'NoneType' object has no attribute 'append'/,
    "X = None",
    "X = []",
    "`X` starts as None, and is then used as a list.",
    { anywhere: true },
  ],
  [
    /list indices must be .* not (list|tuple)/,
    "X[Y]",
    "[X[position] for position in Y]",
    "A list takes one position at a time.",
    { typed: { X: /^list$/, Y: /^list$/ } },
  ],
  [
    /'(int|float)' object (does not support item assignment|has no attribute 'append')/,
    "X = 0",
    "X = []",
    "`X` starts as a number, and is then used as a list.",
    { anywhere: true },
  ],
  [
    /'int' object does not support item assignment/,
    "X = 0",
    "X = {}",
    "`X` starts as a number, and is then given entries.",
    { anywhere: true },
  ],
  [
    /'set' object (has no attribute '(items|keys|values|get)'|is not (subscriptable|callable))/,
    "{A, B}",
    "{A: B}",
    "With a comma this is a set, and not a dict.",
    { anywhere: true, written: { A: /^['"]/ } },
  ],
  [
    /as a set element \(unhashable type: 'dict'/,
    "{A, REST}",
    "[A, REST]",
    "Braces make a set, which cannot hold a dict.",
    { written: { A: /^\{/ } },
  ],
  [
    /'dict' object is not callable/,
    "F(X, key=X, REST)",
    "F(X, key=X.get, REST)",
    "`key` takes a function, such as the dict's `get`.",
  ],
  [/dict expected at most 1 argument, got 2/, "dict(A, B)", "dict(zip(A, B))", "`zip` pairs the keys with the values."],
];

export const wrongOperator: ErrorRule = {
  name: "wrong-operator",
  summary: "Uses the operation that a collection really has, or applies arithmetic to each of its items.",
  example: "prices = [3, 5]\nprint(prices / 2)",
  propose: (scene) => fromRewrites(scene, REWRITES),
};
