import { strToU8 } from "fflate";
import { itemsOf, type Shape, textOf } from "../shape";
import { concat, float64, littleEndian } from "./bytes";

/** Protocol 3. Library values are pickled as the call that makes them, which holds for any version of the library. */
export function pickle(shape: Shape): Uint8Array {
  return concat("\x80\x03", opcodes(shape), ".");
}

function opcodes(shape: Shape): Uint8Array {
  const marked = (shapes: Shape[], end: string) => concat("(", ...shapes.map(opcodes), end);
  if (shape.kind === "dict") return marked(shape.entries.flat(), "d");
  if (shape.kind === "collection") {
    if (shape.type === "set") return concat("cbuiltins\nset\n", marked(shape.items, "l"), "\x85R");
    return marked(shape.items, shape.type === "list" ? "l" : "t");
  }
  if (shape.kind === "call" && shape.callee.includes(":")) {
    return concat(`c${shape.callee.replace(":", "\n")}\n`, marked(shape.args, "t"), "R");
  }
  if (shape.kind !== "scalar" || shape.value === null) return concat("N");
  const { type, value } = shape;
  if (typeof value === "boolean") return concat(value ? "\x88" : "\x89");
  if (typeof value === "number") return type === "int" ? concat(`I${value}\n`) : concat("G", float64(value));
  const data = strToU8(value, type === "bytes");
  return concat(type === "bytes" ? "B" : "X", littleEndian(data.length, 4), data);
}

/** From nested lists of numbers. */
export function npy(shape: Shape): Uint8Array {
  const dimensions: number[] = [];
  let level = [shape];
  for (; level[0]?.kind === "collection"; level = level.flatMap(itemsOf)) dimensions.push(level[0].items.length);
  const fields = `{'descr': '<f8', 'fortran_order': False, 'shape': (${dimensions.map((n) => `${n},`).join("")}), }`;
  const header = `${fields.padEnd(117)}\n`;
  const numbers = level.map((item) => float64(Number(textOf(item)), true));
  return concat("\x93NUMPY\x01\x00", littleEndian(header.length, 2), header, ...numbers);
}
