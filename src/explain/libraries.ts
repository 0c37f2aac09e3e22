import { ANY, type Cause, cause } from "./scene";
import { code } from "./words";

/** Errors that come from NumPy, pandas and other much-used modules. */
export const libraryCauses: Cause[] = [
  cause(
    "ValueError",
    /^The truth value of an? (\w+)/,
    ({ where }, what) =>
      `A whole ${what} is used as one condition${where}, but it holds an answer for each item. Use \`.any()\` or \`.all()\`, and join conditions with \`&\` and \`|\`.`,
  ),
  cause(
    "TypeError",
    /arrays can be converted to (?:Python scalars|a scalar index)|^cannot convert the series/,
    ({ node, where }) =>
      `${node ? code(node) : "The code"}${where} needs one number, and is given a whole array. NumPy's own functions work on each item.`,
  ),
  cause(
    "ValueError",
    /^operands could not be broadcast together with shapes (\S+) (\S+)/,
    ({ where }, a, b) =>
      `Arrays of the shapes ${code(a)} and ${code(b)} are combined item by item${where}, but their sizes do not match.`,
  ),
  cause(
    "ValueError",
    /^cannot reshape array of size (\d+) into shape (.+)/,
    ({ where }, size, shape) =>
      `The array${where} has ${size} items, which do not exactly fill the shape ${code(shape)}.`,
  ),
  cause(
    "AxisError",
    /^axis (-?\d+) is out of bounds for array of dimension (\d+)/,
    ({ where }, axis, rank) =>
      `Axis ${axis} is asked for${where}, but axes count from 0 and the array has only ${rank}.`,
  ),
  cause(
    "IndexError",
    /^only integers, slices/,
    ({ node, where }) =>
      `${node ? code(node) : "The code"}${where} indexes an array with something that is no whole number, slice or mask.`,
  ),
  cause(
    "TypeError",
    /^ufunc '(\w+)' (?:not supported|did not contain)/,
    ({ where }, name) =>
      `NumPy's ${code(name)}${where} is given items of a type that it does not work on, such as text for numbers.`,
  ),
  cause(
    "TypeError",
    /^POST data should be bytes/,
    ({ where }) => `The request sent${where} has text for its data, and needs bytes. Add \`.encode()\` to the data.`,
  ),
  cause(
    "MissingSchema",
    /^Invalid URL ('.*?')/,
    ({ where }, url) => `${code(url)}${where} is no web address: it does not start with \`https://\`.`,
  ),
  cause(
    "JSONDecodeError",
    /line (\d+) column (\d+)/,
    ({ where }, row, column) =>
      `The text parsed${where} is not JSON. It goes wrong at character ${column} of its row ${row}.`,
  ),
  cause(
    "FeatureNotFound",
    /requested: ([\w-]+)/,
    ({ where }, parser) =>
      `Beautiful Soup is asked for the parser ${code(parser)}${where}, which is not installed here.`,
  ),
  cause(
    "ImportError",
    /^Missing optional dependency '(.+?)'/,
    ({ where }, name) =>
      `pandas needs the package ${code(name)} for what is asked${where}, and it is not installed here.`,
  ),
  cause(
    "RuntimeError",
    /no current event loop/,
    ({ where }) =>
      `An event loop is needed${where}, and since Python 3.14 none is made unasked. Use \`asyncio.run()\`.`,
  ),
  cause("SystemExit", ANY, ({ failure, where }) =>
    failure.frames.some(({ file }) => /argparse\.py$|\/click\//.test(file))
      ? `The command line that is read${where} lacks what the program asks for, so it prints its usage and quits.`
      : `The program quits${where}, before it reaches its end.`,
  ),
];
