import { rewrite } from "../../src/fix/candidates";
import { insert, quoted, tight } from "../../src/fix/edit";
import type { ErrorRule } from "../../src/fix/rule";
import { argument, calledName, isBytes, receiverOf, stringOf } from "../../src/python/nodes";
import { field } from "../../src/python/tree";

const WANTS_BYTES =
  /bytes-like object is required, not 'str'|must be encoded before|should be bytes|concat str to bytes|string argument without an encoding|bytes pattern on a string|expected (a )?bytes.*\bstr\b|must be (a )?bytes.*\bstr\b|argument for 's' must be a bytes|buffer API required|should be integer or bytes-like/;
const WANTS_TEXT =
  /must be str(, not | or .*, not )bytes|string pattern on a bytes|concatenate str \(not "bytes|expected str instance, bytes|return strings, not bytes|type bytes is not JSON|initial_value must be str|string argument expected, got 'bytes'/;

export const bytesAndText: ErrorRule = {
  name: "bytes-and-text",
  summary: "Encodes text where bytes are needed, decodes bytes where text is, or opens a file in the other mode.",
  example: "import hashlib\nprint(hashlib.md5('secret').hexdigest())",
  *propose(scene) {
    const { source, node, failure } = scene;
    const [wantsBytes, wantsText] = [WANTS_BYTES.test(failure.message), WANTS_TEXT.test(failure.message)];
    if (!wantsBytes && !wantsText) return;
    const reason = "Python 3 keeps text and bytes apart, and never converts one to the other by itself.";
    for (const call of source.all("call").filter((one) => calledName(one) === "open" && !receiverOf(one))) {
      const [path, mode] = [argument(call, 0), argument(call, 1, "mode")];
      const letters = mode ? stringOf(mode) : "r";
      if (!path || letters === undefined) continue;
      const isBinary = letters.includes("b");
      const quote = mode?.text.at(-1) ?? '"';
      const other = quote + (isBinary ? letters.replace("b", "") : `${letters}b`) + quote;
      const why = `With ${isBinary ? "a" : "no"} \`b\` in its mode the file deals in ${isBinary ? "bytes, and the code in text" : "text, and the code in bytes"}.`;
      yield mode
        ? rewrite(mode, other, why)
        : { edits: [insert(path.end, `, ${other}`)], title: `Opened ${quoted(path)} as bytes`, reason: why };
    }
    for (const call of wantsBytes ? source.calls(/^(gzip|bz2|lzma)\.open$/) : []) {
      const mode = argument(call, 1, "mode");
      if (mode?.type === "string")
        yield rewrite(
          mode,
          mode.text.replace(/b?(.)$/, "t$1"),
          "A compressed file deals in bytes unless its mode has a `t`.",
        );
    }
    const receiver = node.type === "call" ? receiverOf(node) : undefined;
    for (const bytes of scene
      .mayBe("bytes", [receiver, ...scene.operands])
      .filter((one) => wantsText || scene.typeOf(one))) {
      // Decoding once, where the bytes come from, also mends their other uses.
      const sources = scene.origins(bytes).filter((one) => one.parent?.type === "argument_list" || isBytes(one));
      for (const place of new Set([...sources.slice(0, 1), bytes]))
        yield rewrite(place, `${tight(place)}.decode()`, reason);
    }
    const last = field(node, "arguments")?.children.at(-1);
    if (last && /not JSON/.test(failure.message))
      yield rewrite(last, `${last.text}, default=bytes.decode`, "JSON holds text, so bytes have to be decoded.");
    if (!wantsBytes) return;
    // A request is built on one line and sent on another.
    const bodies = /POST data/.test(failure.message)
      ? source
          .all("call")
          .filter((one) => /^(Request|urlopen)$/.test(calledName(one)))
          .map((one) => argument(one, 1, "data"))
      : [];
    for (const text of scene.mayBe("str", [...bodies, ...scene.operands])) {
      const isPlain = text.type === "string" && /^['"][ -~]*$/.test(text.text);
      yield rewrite(text, isPlain ? `b${text.text}` : `${tight(text)}.encode()`, reason);
    }
  },
};
