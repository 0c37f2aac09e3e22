import { keywordsOf } from "../../python/nodes";
import type { Source } from "../../python/source";
import { Usage } from "../../python/usage";
import { ENTERED, PARSED, RESULT } from "../../python/uses";
import { contentFor, encoded, fileContent, parsedContent } from "../make/content";
import { makeClass } from "../make/object";
import { throughCopies } from "../make/text";
import { call, code, type Encoded, type Shape, scalar } from "../shape";
import type { Hints, Spot } from "../spot";

// What stands in for the network and for other programs.

const VERBS = ["get", "post", "put", "patch", "delete", "head", "request"];

/** The responses that the snippet gets from "requests" or "urllib". */
export function replyUsage(source: Source, library: string): Usage {
  const opened = (pattern: RegExp, methods: string[]) => {
    const clients = new Usage(source, source.calls(pattern));
    return clients.with(clients.part(ENTERED)).calls(...methods);
  };
  const calls =
    library === "requests"
      ? [...source.calls(new RegExp(`^requests\\.(${VERBS.join("|")})$`)), ...opened(/^requests\.[Ss]ession$/, VERBS)]
      : [...source.calls(/urlopen$|^pandas\.read_(csv|table|json|html)$/), ...opened(/build_opener$/, ["open"])];
  const responses = new Usage(source, calls);
  return responses.with(responses.part(ENTERED));
}

export function makeReply(spot: Spot): Encoded {
  const { usage } = spot;
  const [asJson] = usage.calls("json");
  const [reader] = [...usage.nodes].filter((node) => /read_(csv|table|json|html)\(/.test(node.text));
  const body = throughCopies(
    usage.part(".text").with(usage.part(".content"), usage.part(".raw"), usage.part(".read", RESULT)),
  );
  const readAs =
    reader && (reader.text.includes("read_html") ? "html" : reader.text.includes("read_json") ? "table-json" : "table");
  return (
    (asJson && contentFor(spot, "json", asJson, usage.part(".json", RESULT).with(body.part(PARSED)))) ??
    parsedContent({ ...spot, usage: body }) ??
    (reader && readAs ? contentFor(spot, readAs, reader, usage) : undefined) ??
    (usage.has("parse", "iterate")
      ? fileContent(spot)
      : encoded("text", spot.part(".text", body, { only: ["str"], name: "html" })))
  );
}

const STREAMS = /^(recv|recvfrom|communicate|stdout|stderr|read|readline|readlines)$/;
const STATUSES = /^(system|call|check_call|fork|spawn\w*)$/;

/** Stands in for a function or class that starts a process or opens a socket. */
export function makeReplacement(spot: Spot, name: string): Shape {
  const { usage } = spot;
  const last = name.slice(name.lastIndexOf(".") + 1);
  const result = usage.part(RESULT);
  const asText = usage
    .all("call")
    .some(({ node }) => ["text", "universal_newlines", "encoding"].some((keyword) => keywordsOf(node).has(keyword)));
  const members = (member: string): Hints => ({ raw: STREAMS.test(member) && !asText });
  if (usage.has("base")) return makeClass({ ...spot, members });
  const returns = (): Shape | null => {
    if (STATUSES.test(last)) return scalar(0);
    if (/output$/.test(last))
      return spot.part(RESULT, result, {
        name: "made_up_output",
        only: [asText || last === "getoutput" ? "str" : "bytes"],
      });
    if (last === "popen") return spot.part(RESULT, result, { only: ["io.StringIO"] });
    if (name === "subprocess.run") {
      const output = spot.part(".stdout", result.part(".stdout"), {
        name: "made_up_output",
        only: [asText ? "str" : "bytes"],
      });
      return call("subprocess.CompletedProcess", "subprocess:CompletedProcess", [
        code("args"),
        scalar(0),
        output,
        code(asText ? '""' : 'b""'),
      ]);
    }
    const client = /^[A-Z]|^socket$|connection$/.test(last);
    return result.uses.length || client
      ? spot.part(RESULT, result, {
          name: client ? `made_up_${last}` : "host",
          members,
          prefer: client ? "object" : undefined,
        })
      : null;
  };
  return { kind: "function", returns: returns(), raises: spot.choice.raises };
}
