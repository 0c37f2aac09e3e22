import { within } from "../../python/table";
import type { Library } from "../library";

const PYPLOT = "matplotlib.pyplot";
const AXES = "matplotlib.axes.Axes";
const drawing = (names: string) => within(AXES, names) + within(PYPLOT, names);

export const matplotlib: Library = {
  modules: "matplotlib pylab",
  usualAliases: { plt: PYPLOT },
  aliases: {
    mpl: "matplotlib",
    mdates: "matplotlib.dates",
    mpimg: "matplotlib.image",
    mpatches: "matplotlib.patches",
    mcolors: "matplotlib.colors",
    mticker: "matplotlib.ticker",
  },
  importable: { matplotlib: "pyplot" },
  kinds: {
    figure: { types: "matplotlib.figure.Figure" },
    axes: { types: AXES },
    colour: { types: "str", sample: "red" },
  },
  classes: { [AXES]: { fields: "xaxis yaxis spines figure transAxes transData title" } },
  parameters: [
    [`${within(PYPLOT, "imread savefig")} matplotlib.figure.Figure.savefig`, "picture"],
    [drawing("imshow matshow"), "matrix"],
    [drawing("pcolor pcolormesh contour contourf"), "matrix matrix matrix"],
    [drawing("plot scatter bar barh hist pie boxplot errorbar fill_between"), "array array"],
    [`${PYPLOT}.close`, "figure"],
  ],
  keywords: [
    ["color", "colour"],
    ["ax", "axes"],
  ],
  releases: [{ when: "from Matplotlib", members: { [AXES]: { set_axis_bgcolor: "X.set_facecolor" } } }],
  effects: [[".savefig .imsave", "write"]],
};
