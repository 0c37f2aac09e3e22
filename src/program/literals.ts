import { quote, writeLiteral } from "../python/literals";
import type { Scalar } from "../values/shape";

export function writeScalar({ type, value }: Scalar): string {
  if (typeof value === "string") return quote(value, type === "bytes");
  return type === "float" && /^-?\d+$/.test(String(value)) ? `${value}.0` : writeLiteral(value);
}
