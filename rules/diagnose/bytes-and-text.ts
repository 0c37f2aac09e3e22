import type { Incident } from "../../src/engine/incident";
import { diagnosis, givenFor, operandTypes, refuses } from "../../src/fix/diagnosis";
import { tight } from "../../src/fix/edit";
import { changing, editing, type Proposal } from "../../src/fix/proposals";
import { isAmong } from "../../src/fix/types";
import { quoted, where } from "../../src/fix/words";
import { insert } from "../../src/python/edits";
import { argument, calledName, isBytes, receiverOf, stringOf } from "../../src/python/nodes";
import { originsOf } from "../../src/python/origins";

const APART = "Python 3 keeps text and bytes apart, and never converts one to the other by itself.";

function* otherModes({ source }: Incident): Generator<Proposal> {
  for (const call of source.all("call").filter((one) => calledName(one) === "open")) {
    const [path, mode] = [argument(call, 0), argument(call, 1, "mode")];
    const isCompressed = ["gzip", "bz2", "lzma"].includes(source.qualified(receiverOf(call)));
    const letters = mode ? stringOf(mode) : "r";
    if (!path || !letters || (receiverOf(call) && !isCompressed)) continue;
    const isBinary = isCompressed ? !letters.includes("t") : letters.includes("b");
    const [toText, toBytes] = [letters.replace("b", "") + (isCompressed ? "t" : ""), `${letters.replace("t", "")}b`];
    const quote = mode?.text.at(-1) ?? '"';
    const other = quote + (isBinary ? toText : toBytes) + quote;
    const why = `In this mode the file deals in ${isBinary ? "bytes, and the code in text" : "text, and the code in bytes"}.`;
    yield mode
      ? changing(mode, other, why)
      : editing(`Opened ${quoted(path)} as ${other}`, why, insert(path.end, `, ${other}`));
  }
}

export default diagnosis({
  name: "bytes-and-text",
  summary: "Encodes text where bytes are needed, decodes bytes where text is, or opens a file in the other mode.",
  example: "import hashlib\nprint(hashlib.md5('secret').hexdigest())",
  recognise(incident) {
    const [left, right] = operandTypes(incident);
    const isMixed = (wanted: string, got: string) =>
      isAmong(givenFor(incident, wanted), got, "object") || (left === wanted && right === got);
    if (isMixed("bytes", "str")) return "bytes";
    return (isMixed("str", "bytes") || givenFor(incident, "json") === "bytes") && refuses(incident, "bytes") && "text";
  },
  explain: (incident, wanted) =>
    wanted === "bytes"
      ? `Text is used${where(incident)} where bytes are needed. Turn it into bytes with \`.encode()\`, or work with text throughout.`
      : `Bytes are used${where(incident)} where text is needed. Turn them into text with \`.decode()\`.`,
  *fixes(incident, wanted) {
    const { source } = incident;
    const values = incident.operands.filter((one) => one.field !== "function");
    yield* otherModes(incident);
    for (const bytes of incident.mayBe("bytes", values).filter((one) => wanted === "text" || incident.typeOf(one))) {
      // Decoding once, where the bytes come from, also mends their other uses.
      const origin = originsOf(source, bytes).find((one) => one.parent?.type === "argument_list" || isBytes(one));
      for (const place of new Set([origin ?? bytes, bytes])) yield changing(place, `${tight(place)}.decode()`, APART);
    }
    if (givenFor(incident, "json"))
      yield ["F(REST)", "F(REST, default=bytes.decode)", "JSON holds text, so bytes have to be decoded."];
    if (wanted === "text") return;
    // A request is built on one line and sent on another.
    const requests = source
      .all("call")
      .filter((one) => !incident.isInSnippet && ["Request", "urlopen"].includes(calledName(one)));
    for (const text of incident.mayBe("str", [...requests.map((one) => argument(one, 1, "data")), ...values])) {
      const isPlain = text.type === "string" && /^['"][ -~]*$/.test(text.text);
      yield changing(text, isPlain ? `b${text.text}` : `${tight(text)}.encode()`, APART);
    }
  },
});
