import { MAX_BYTES } from "../../post/limits";

const MOST_KB = MAX_BYTES / 1024;

/** Why something of this size is refused, or null when it is not. */
export function sizeRefusal(bytes: number, what: string): string | null {
  const kilobytes = Math.ceil(bytes / 1024);
  return kilobytes > MOST_KB
    ? `${what} is ${kilobytes.toLocaleString("en")} KB, and the limit is ${MOST_KB} KB.`
    : null;
}
