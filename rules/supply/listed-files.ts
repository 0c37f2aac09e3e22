import { adding, spanOfNode } from "../../src/engine/refine";
import type { Context } from "../../src/program/context";
import { argumentsOf, calledName, receiverOf } from "../../src/python/nodes";
import { slice } from "../../src/python/slice";
import type { Source } from "../../src/python/source";
import type { Node } from "../../src/python/tree";

const READERS = /^(open|read_\w+|load_workbook|loadtxt|genfromtxt|imread|ZipFile)$/;

/** The calls that read a path which comes out of the listing. */
function readersOf(source: Source, listing: Node): Node[] {
  return source.all("call").filter((call) => {
    const path = READERS.test(calledName(call)) ? [argumentsOf(call)[0], receiverOf(call)] : [];
    let isListed = false;
    slice(
      source,
      path.filter((node) => node !== undefined),
      "value",
      ({ node }) => {
        isListed ||= node === listing;
        return !isListed;
      },
    );
    return isListed;
  });
}

/** Adds files for a call such as `listdir` or `glob` to find, holding what the code goes on to read from them. */
export function withListed(source: Source, context: Context, paths: string[], listing: Node | undefined): Context {
  const anchors = listing ? readersOf(source, listing).map(spanOfNode) : [];
  return paths.reduce(
    (all, name) => adding({ source, context: all }, { role: "file", name, anchors }).context,
    context,
  );
}
