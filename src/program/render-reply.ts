import { strFromU8 } from "fflate";
import { quote } from "../python/literals";
import { encodeBytes } from "../values/formats/encode";
import type { Supply } from "../values/supply";
import type { OwnFile } from "./program";
import httpxReply from "./templates/httpx_reply.py?raw";
import requestsReply from "./templates/requests_reply.py?raw";
import urllibReply from "./templates/urllib_reply.py?raw";
import type { Writer } from "./writer";

const TEMPLATES: Record<string, string> = { requests: requestsReply, httpx: httpxReply };

const CONTENT_TYPES: Record<string, string> = {
  json: "application/json",
  csv: "text/csv",
  text: "text/html; charset=utf-8",
  png: "image/png",
  jpeg: "image/jpeg",
};

export const replyFileIn = (files: OwnFile[]): OwnFile | undefined => files.find(({ isReply }) => isReply);

/** Python that makes the real library answer every request with the user's file, or else the supply's content. */
export function renderReply({ name, shape }: Supply, writer: Writer, own?: OwnFile): string {
  if (shape.kind !== "encoded") throw new Error("A reply needs a format");
  const template = TEMPLATES[name] ?? urllibReply;
  for (const [statement] of template.matchAll(/^import .*/gm)) writer.imports.add(statement);
  const constant = /^([A-Z]+) = /m.exec(template)?.[1] ?? "";
  return template
    .replace(/^import .*/gm, "")
    .replaceAll(constant, writer.fresh(constant))
    .replace("CONTENT_TYPE", CONTENT_TYPES[shape.format] ?? "application/octet-stream")
    .replaceAll("\n\n\n", "\n\n")
    .replace('b""', () =>
      own
        ? `${writer.reference("pathlib:Path")}(${quote(own.path)}).read_bytes()`
        : quote(strFromU8(encodeBytes(shape), true), true),
    )
    .trim();
}
