// Large pieces of memory as one Blob, for the page to store. Each is read back into a buffer of its own, and checked.

const WORD = Int32Array.BYTES_PER_ELEMENT;

/** Finds damage, not forgery, and is many times faster than a real hash. The frame has no `crypto.subtle` either. */
export function checksum(bytes: Uint8Array): number {
  let sum = bytes.length;
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, Math.floor(bytes.length / WORD));
  for (let index = 0; index < words.length; index++) sum = (Math.imul(sum, 31) + (words[index] as number)) | 0;
  return bytes.subarray(words.length * WORD).reduce((total, byte) => (Math.imul(total, 31) + byte) | 0, sum);
}

/** The number of parts, each one's size and checksum, and the parts. The description is the first of them. */
export function pack(description: unknown, pieces: Uint8Array[]): Blob {
  const parts = [new TextEncoder().encode(JSON.stringify(description)), ...pieces] as Uint8Array<ArrayBuffer>[];
  return new Blob([Int32Array.of(parts.length, ...parts.flatMap((part) => [part.length, checksum(part)])), ...parts]);
}

export async function unpack<Description, Pieces extends Uint8Array[]>(
  packed: Blob,
): Promise<[Description, ...Pieces]> {
  let offset = 0;
  const read = (size: number) => {
    offset += size;
    return packed.slice(offset - size, offset).arrayBuffer();
  };
  const [count = 0] = new Int32Array(await read(WORD));
  const table = new Int32Array(await read(2 * count * WORD));
  const total = table.reduce((sum, word, index) => (index % 2 ? sum : sum + word), offset);
  if (total !== packed.size) throw new Error("The stored memory is cut short.");
  const [description, ...pieces] = await Promise.all(
    Array.from({ length: count }, async (_, index) => {
      const part = new Uint8Array(await read(table[2 * index] as number));
      if (checksum(part) !== table[2 * index + 1]) throw new Error("The stored memory is damaged.");
      return part;
    }),
  );
  return [JSON.parse(new TextDecoder().decode(description)), ...(pieces as Uint8Array[] as Pieces)];
}
