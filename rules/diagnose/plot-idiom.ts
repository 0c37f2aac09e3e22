import { fromRewrites, type Rewrite } from "../../src/fix/rewrites";
import type { ErrorRule } from "../../src/fix/rule";

const REWRITES: Rewrite[] = [
  [
    /cannot unpack non-iterable Figure/,
    "P.figure(REST)",
    "P.subplots(REST)",
    "`figure` gives only a figure, and `subplots` its axes too.",
    { anywhere: true },
  ],
  [
    /'\w*Image\w*' object has no attribute '(shape|reshape|astype|dtype|flatten|ndim)'/,
    "X.M",
    "<numpy.array>(X)",
    "`X` is an image, and not yet an array.",
    { only: "X" },
  ],
  [
    /'int' object is not iterable|must be 2-item sequence|Unknown resampling filter/,
    "X.resize(A, B)",
    "X.resize((A, B))",
    "A size is one tuple.",
  ],

  [
    /'numpy.ndarray' object has no attribute '(plot|scatter|bar|hist|imshow|set_\w+|axis)'/,
    "for A in X: REST",
    "X.flat",
    "`X` is a grid, and a loop over it gives rows of axes.",
    { only: "X", anywhere: true, written: { X: /^ax\w*$/ } },
  ],
  [
    /'Axes\w*' object is not (subscriptable|iterable)/,
    "X[0]",
    "X",
    "With one plot, `subplots` gives the axes themselves.",
  ],
  [
    /too many indices for array|'Axes\w*' object is not subscriptable/,
    "P.subplots(REST)",
    "P.subplots(REST, squeeze=False)",
    "With one row or column, `subplots` gives no grid unless it is told to.",
    { anywhere: true },
  ],
  [
    /bar\(\) missing 1 required positional argument: 'x'/,
    "P.bar(left=X, REST)",
    "P.bar(x=X, REST)",
    "`left` is now called `x`.",
  ],
  [
    /bar\(\) missing 1 required positional argument: 'height'/,
    "P.bar(X)",
    "P.bar(range(len(X)), X)",
    "`bar` needs the positions as well as the heights.",
  ],
  [/colour/, "F(REST, colour=C)", "F(REST, color=C)", "The keyword has the American spelling."],
  [/module 'matplotlib.pyplot' has no attribute/, "P.save", "P.savefig", "A figure is saved with `savefig`."],
  [
    /gca\(\) got an unexpected keyword/,
    "F.gca(REST)",
    "F.add_subplot(REST)",
    "`gca` no longer makes axes of a given kind.",
  ],
];

export const plotIdiom: ErrorRule = {
  name: "plot-idiom",
  summary:
    "Mends a slip with matplotlib or Pillow: one set of axes for many, a figure for its axes, a keyword that was renamed.",
  example: "import matplotlib.pyplot as plt\nfig, axes = plt.subplots(2, 2)\nfor ax in axes:\n    ax.plot([1, 2])",
  needs: ["matplotlib"],
  propose: (scene) => fromRewrites(scene, REWRITES),
};
