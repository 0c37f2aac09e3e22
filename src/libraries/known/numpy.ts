import { each, within } from "../../python/table";
import type { Library } from "../library";
import { ambiguous, count, lacking, misshapen, misuse, wanting, wording } from "../wordings/wording";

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
  wordings: [
    wording("ValueError", ambiguous, { "The truth value of an {type} with": "bool(np.ones(2))" }),
    wording("OSError", ({ path = "" }) => ({ kind: "file", path, wanted: "any" }), {
      "{path...} not found.": "np.loadtxt('a.txt')",
    }),
    wording(
      "IndexError",
      ({ index, axis, size }) => ({ kind: "index", index: count(index), axis: count(axis), size: count(size) }),
      { "index {index} is out of bounds for axis {axis} with size {size}": "np.ones(2)[5]" },
    ),
    wording("IndexError", wanting("int", "index"), {
      "only integers, slices": "np.ones(2)[1.5]",
      "arrays used as indices must be of integer": "np.ones(2)[np.ones(2)]",
    }),
    wording("IndexError", misshapen("dimensions"), { "too many indices": "np.ones(2)[0, 0]" }),
    wording("ValueError", misshapen("length"), { "could not be broadcast": "np.ones(2) + np.ones(3)" }),
    wording("TypeError", lacking("length"), { "len() of unsized object": "len(np.array(1))" }),
    wording("TypeError", wanting("float", "argument", "numpy.ndarray"), {
      "arrays can be converted to Python scalars": "float(np.ones(2))",
    }),
    wording("TypeError", wanting("int", "argument", "numpy.ndarray"), {
      "only integer scalar arrays": "range(np.ones(2))",
    }),
    wording("TypeError", misuse("dtype"), {
      "ufunc '{name}' not supported for the input types": "np.isnan(np.array(['a']))",
      "ufunc '{name}' did not contain a loop": "np.array(['a']) - 1",
      "loop of ufunc does not support argument": "np.sqrt(np.ones(1, object))",
    }),
    wording("IndexError", misuse("scalar-index"), { "invalid index to scalar variable": "np.ones(1)[0][0]" }),
    wording("TypeError", misuse("cast"), { "Cannot cast": "a = np.arange(2); a += 0.5" }),
  ],
  effects: [[`${within("numpy", "savetxt savez savez_compressed memmap")} .tofile`, "write"]],
};
