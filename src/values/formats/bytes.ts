import { strToU8 } from "fflate";

/** Joins pieces; a string stands for its characters as single bytes. */
export function concat(...pieces: (string | ArrayLike<number>)[]): Uint8Array {
  return Uint8Array.from(
    pieces.flatMap((piece) => Array.from(typeof piece === "string" ? strToU8(piece, true) : piece)),
  );
}

export function bigEndian(value: number, width: number): number[] {
  return Array.from({ length: width }, (_, i) => Number((BigInt(value) >> BigInt(8 * (width - 1 - i))) & 255n));
}

export const littleEndian = (value: number, width: number): number[] => bigEndian(value, width).reverse();

export function float64(value: number, little = false): Uint8Array {
  const view = new DataView(new ArrayBuffer(8));
  view.setFloat64(0, value, little);
  return new Uint8Array(view.buffer);
}
