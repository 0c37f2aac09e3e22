/** A Python value, described. */
export interface Value {
  /** "int", "pandas.DataFrame", "numpy.ndarray"; a class of main.py goes by its bare name. */
  type: string;
  /** At most 200 characters, with no memory address. */
  repr: string;
  /** A few words for a line end: "42", "list of 3", "DataFrame 6×2". */
  summary: string;
  /** Bare names along the MRO of the value's class, or of the value itself when it is a class. */
  classes: string[];
  /** The `__name__` of a module, class or function. */
  name?: string;
  /** Of a built-in container, string, array or table. */
  length?: number;
  /** Of an array or table. */
  shape?: number[];
  /** The value itself, where it is a short string or a number. */
  literal?: string | number;
  /** The first few keys of a dict that are such literals. */
  keys?: (string | number)[];
}

/** "ndarray" for "numpy.ndarray". */
export const bareType = (type: string): string => type.slice(type.lastIndexOf(".") + 1);
