import { gzipSync, strToU8 } from "fflate";
import { type Encoded, entriesOf, itemsOf, textOf } from "../shape";
import { tar, xlsx, zip } from "./archives";
import { GIF, JPEG, PNG, wav } from "./media";
import { npy, pickle } from "./python-data";
import { sqlite } from "./sqlite";
import { csv, ini, json, toml, yaml } from "./text";

/** Text for a text format, and otherwise bytes. The same shape always gives the same result. */
export function encode({ format, content, delimiter }: Encoded): string | Uint8Array {
  const members = () => Object.fromEntries(entriesOf(content).map(([name, text]) => [textOf(name), textOf(text)]));
  switch (format) {
    case "text":
      return textOf(content);
    case "binary":
      return strToU8(textOf(content), true);
    case "csv":
      return csv(content, delimiter);
    case "json":
      return json(content);
    case "json-lines":
      return itemsOf(content)
        .map((item) => `${json(item)}\n`)
        .join("");
    case "yaml":
      return yaml(content);
    case "toml":
      return toml(content);
    case "ini":
      return ini(content);
    case "pickle":
      return pickle(content);
    case "npy":
      return npy(content);
    case "xlsx":
      return xlsx(content);
    case "sqlite":
      return sqlite(content);
    case "png":
      return PNG;
    case "jpeg":
      return JPEG;
    case "gif":
      return GIF;
    case "wav":
      return wav();
    case "zip":
      return zip(members());
    case "tar":
      return tar(members());
    case "gzip":
      return gzipSync(content.kind === "encoded" ? encodeBytes(content) : new Uint8Array(), { mtime: 0 });
  }
}

export function encodeBytes(shape: Encoded): Uint8Array {
  const data = encode(shape);
  return typeof data === "string" ? strToU8(data) : data;
}
