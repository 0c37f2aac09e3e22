import { each, within } from "../../python/table";
import type { Library } from "../library";

export const numpy: Library = {
  modules: "numpy",
  usualAliases: { np: "numpy" },
  aliases: { LA: "numpy.linalg" },
  importable: { numpy: "array arange linspace zeros ones ndarray meshgrid nan" },
  kinds: {
    arrays: { types: "list tuple numpy.ndarray", item: "array" },
    matrix: { types: "numpy.ndarray list numpy.matrix pandas.DataFrame", item: "numbers" },
    shape: { types: "int tuple", item: "int" },
    dtype: { types: "str", sample: "float64" },
    axis: { types: "int" },
  },
  parameters: [
    [within("numpy", "vectorize frompyfunc fromfunction apply_along_axis"), "function"],
    [within("numpy", "loadtxt genfromtxt"), "path"],
    [within("numpy", "zeros ones empty"), "shape"],
    [within("numpy", "arange eye identity") + within("numpy.random", "rand randn randint seed"), "int *"],
    ["numpy.linspace", "number number int"],
    [within("numpy", "concatenate vstack hstack stack column_stack dstack"), "arrays"],
    [within("numpy.linalg", "inv det eig eigvals svd qr solve pinv"), "matrix"],
    [within("numpy", "trace diag fliplr flipud rot90 triu tril"), "matrix"],
    [within("numpy", "reshape resize repeat tile split array_split roll percentile round around delete"), "array int"],
    ["numpy.ndarray.astype", "dtype"],
  ],
  otherParameters: "array",
  keywords: [
    ["axis", "axis"],
    ["dtype", "dtype"],
  ],
  results: [
    [within("numpy", "array asarray arange linspace zeros ones empty"), "numpy.ndarray"],
    ["numpy.ndarray.tolist", "list"],
  ],
  releases: [
    {
      when: "from NumPy",
      members: {
        numpy: {
          ...each("int float complex object str", (name) => name),
          float_: "<numpy.float64>",
          complex_: "<numpy.complex128>",
          string_: "<numpy.bytes_>",
          unicode_: "<numpy.str_>",
          ...each("NaN NAN", () => "<numpy.nan>"),
          ...each("Inf Infinity infty PINF", () => "<numpy.inf>"),
          product: "<numpy.prod>",
          cumproduct: "<numpy.cumprod>",
          alltrue: "<numpy.all>",
          sometrue: "<numpy.any>",
          round_: "<numpy.round>",
          in1d: "<numpy.isin>",
          trapz: "<numpy.trapezoid>",
          mat: "<numpy.asmatrix>",
          "asscalar(A)": "A.item()",
        },
        "numpy.ndarray": { tostring: "X.tobytes", "ptp(REST)": "<numpy.ptp>(X, REST)" },
      },
      keywords: { "histogram histogram2d hist": { normed: "density=A" } },
    },
  ],
};
