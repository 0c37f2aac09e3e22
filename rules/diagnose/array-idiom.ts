import { fromRewrites, type Rewrite } from "../../src/fix/rewrites";
import type { ErrorRule } from "../../src/fix/rule";

const REWRITES: Rewrite[] = [
  [/ufunc 'isnan' not supported/, "N.isnan(X)", "<pandas.isna>(X)", "`isnan` takes only numbers, and `isna` anything."],
  [
    /'numpy.ndarray' object has no attribute '(append|insert|delete)'/,
    "X.M(REST)",
    "X = <numpy.M>(X, REST)",
    "An array cannot grow or shrink, so a new one has to be made.",
  ],
  [
    /only integer scalar arrays|cannot be interpreted as an integer/,
    "N.concatenate(A, B)",
    "N.concatenate([A, B])",
    "`concatenate` takes the arrays as one list.",
    { written: { A: /^(?![[(])/ } },
  ],
  [
    /'tuple' object cannot be interpreted as an integer/,
    "R.M(X)",
    "R.M(*X)",
    "`M` takes each dimension as an argument of its own.",
    { written: { M: /^randn?$/ } },
  ],
  ...["/", "*", "+", "-"].map(
    (operator): Rewrite => [
      /Cannot cast ufunc|No loop matching|could not be coerced to provided output/,
      `X ${operator}= Y`,
      `X = X ${operator} Y`,
      "An array of whole numbers cannot take fractions in place.",
    ],
  ),
  [
    /arrays used as indices must be of integer/,
    "X[I]",
    "I.astype(int)",
    "`I` holds floats, and positions are whole numbers.",
    { only: "I" },
  ],
  [
    /numpy.ndarray doesn't define __round__/,
    "round(X, REST)",
    "X.round(REST)",
    "An array is rounded by its own method.",
  ],
  [
    /loop of ufunc does not support argument|'(float|int)' object has no attribute '(log|log10|exp|sqrt|sin|cos)'/,
    "N.M(X)",
    "X.astype(float)",
    "`X` holds objects, and numbers are needed.",
    { only: "X" },
  ],
  [/'dict_values'/, "F(X.values(), REST)", "F(list(X.values()), REST)", "A view of a dict is not a list."],
  [
    /^AxisError|cannot be interpreted as an integer/,
    "N.M(A, B)",
    "N.M([A, B])",
    "The second argument of `M` is an axis, so the values come as one list.",
    { written: { N: /^(np|numpy)$/, M: /^(max|min|mean|sum)$/ } },
  ],

  [
    /'numpy.ndarray' object has no attribute/,
    "X.extend(Y)",
    "X = <numpy.append>(X, Y)",
    "An array cannot grow, so a new one has to be made.",
  ],
  [
    /'numpy.ndarray' object has no attribute/,
    "X.remove(Y)",
    "X = X[X != Y]",
    "An array cannot shrink, so a new one has to be made.",
  ],
  [
    /'numpy.ndarray' object has no attribute/,
    "X.sort_values()",
    "<numpy.sort>(X)",
    "`X` is an array, and not a column.",
  ],
  [
    /'numpy.ndarray' object has no attribute '(numpy|toarray|todense|cpu|detach)'/,
    "X.M()",
    "X",
    "`X` is a plain array already.",
  ],
  [/^TypeError/, "N.ndarray([REST])", "N.array([REST])", "`ndarray` takes a shape, and `array` the values."],
  [/module 'numpy' has no attribute/, "N.ln", "N.log", "The natural logarithm is `log`."],
  [
    /0-d(imensional)?\b|unsized object|'(map|zip|generator|set)'/,
    "N.array(X, REST)",
    "list(X)",
    "An array is made from a list, and not from an iterator or a set.",
    { only: "X", anywhere: true, written: { X: /^(map|zip|filter|set)\(|\.(keys|values|items)\(\)$/ } },
  ],
  [
    /unsupported format string passed to (numpy.ndarray|Series|list)/,
    "S.format(X)",
    '", ".join(map(S.format, X))',
    "The format is for one number, and `X` has many.",
  ],
];

export const arrayIdiom: ErrorRule = {
  name: "array-idiom",
  summary:
    "Writes a NumPy operation the way the library takes it: a function for a method, a list of arrays, whole numbers for a shape.",
  example: "import numpy as np\nscores = np.array([1, 2])\nscores.append(3)",
  needs: ["numpy"],
  propose: (scene) => fromRewrites(scene, REWRITES),
};
