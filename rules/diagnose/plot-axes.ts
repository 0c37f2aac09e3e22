import { diagnosis, lacking, missingOn, refuses } from "../../src/fix/diagnosis";
import { calledName } from "../../src/python/nodes";

export default diagnosis({
  name: "plot-axes",
  summary: "Tells a figure from its axes, and one set of axes from a grid of them.",
  example: "import matplotlib.pyplot as plt\nfig, axes = plt.subplots(2, 2)\nfor ax in axes:\n    ax.plot([1, 2])",
  needs: ["matplotlib"],
  recognise: (incident) =>
    (refuses(incident, "ndarray", "Axes", "Figure") || incident.is("IndexError")) &&
    incident.trail().some((one) => ["figure", "subplot", "subplots"].includes(calledName(one))),
  *fixes(incident) {
    if (lacking(incident, "unpack"))
      yield [
        "P.$(figure subplot)(REST)",
        "P.subplots(REST)",
        "Only `subplots` gives both a figure and its axes.",
        "upstream",
      ];
    if (missingOn(incident, "ndarray")) {
      yield ["for A in X: REST", "X => X.flat", "`X` is a grid, and a loop over it gives rows of axes.", "upstream"];
      return yield ["X.M", "X => X.flat[0]", "`subplots` gave an array of several axes."];
    }
    if (refuses(incident, "Axes")) yield ["X[0]", "X", "With one plot, `subplots` gives the axes themselves."];
    yield [
      "P.subplots(REST)",
      "P.subplots(REST, squeeze=False)",
      "With one row or column, `subplots` gives no grid unless it is told to.",
      "upstream",
    ];
  },
});
