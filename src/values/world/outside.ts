import { calledName, keywordsOf } from "../../python/nodes";
import type { Source } from "../../python/source";
import { lastPart, table, words } from "../../python/table";
import { Usage } from "../../python/usage";
import { AWAITED, ENTERED, PARSED, RESULT } from "../../python/uses";
import { throughCopies } from "../from-uses";
import { contentFor, encoded, fileContent, parsedContent } from "../kinds/content";
import { makeClass } from "../kinds/object";
import { needsOf } from "../needs";
import { call, code, type Encoded, type Shape, scalar } from "../shape";
import type { Hints, Slot } from "../slot";

// What stands in for the network and for other programs.

const VERBS = ["get", "post", "put", "patch", "delete", "head", "request"];

const CLIENTS = /^(requests\.[Ss]ession|httpx\.(Async)?Client)$/;

/** Functions of pandas that fetch an address → the format that they read. */
const READERS = table<string>([
  ["read_csv read_table", "table"],
  ["read_json", "table-json"],
  ["read_html", "html"],
]);

/** The responses that the snippet gets from a library for HTTP. */
export function replyUsage(source: Source, library: string): Usage {
  const opened = (pattern: RegExp, methods: string[]) => {
    const clients = new Usage(source, source.calls(pattern));
    return clients.with(clients.part(ENTERED)).calls(...methods);
  };
  const calls =
    library !== "urllib"
      ? [...source.calls(new RegExp(`^${library}\\.(${VERBS.join("|")})$`)), ...opened(CLIENTS, VERBS)]
      : [...source.calls(/urlopen$|^pandas\.read_(csv|table|json|html)$/), ...opened(/build_opener$/, ["open"])];
  const responses = new Usage(source, calls);
  return responses.with(responses.part(ENTERED), responses.part(AWAITED));
}

export function makeReply(slot: Slot): Encoded {
  const { usage } = slot;
  const [asJson] = usage.calls("json");
  const [reader] = [...usage.nodes].filter((node) => READERS.has(calledName(node)));
  const body = throughCopies(
    usage.part(".text").with(usage.part(".content"), usage.part(".raw"), usage.part(".read", RESULT)),
  );
  const readAs = reader && READERS.get(calledName(reader));
  return (
    (asJson && contentFor(slot, "json", asJson, usage.part(".json", RESULT).with(body.part(PARSED)))) ??
    parsedContent({ ...slot, usage: body }) ??
    (reader && readAs ? contentFor(slot, readAs, reader, usage) : undefined) ??
    (usage.has("parse", "iterate")
      ? fileContent(slot)
      : encoded("text", slot.part(".text", body, { only: ["str"], name: "html" })))
  );
}

const STREAMS = words("recv recvfrom communicate stdout stderr read readline readlines");
const STATUSES = words("system call check_call fork");

/** Stands in for a function or class that starts a process or opens a socket. */
export function makeReplacement(slot: Slot, name: string): Shape {
  const { usage } = slot;
  const last = lastPart(name);
  const result = usage.part(RESULT);
  const asText = usage
    .all("call")
    .some(({ node }) => ["text", "universal_newlines", "encoding"].some((keyword) => keywordsOf(node).has(keyword)));
  const members = (member: string): Hints => ({ raw: STREAMS.includes(member) && !asText });
  if (usage.has("base")) return makeClass({ ...slot, members });
  const returns = (): Shape | null => {
    if (STATUSES.includes(last) || last.startsWith("spawn")) return scalar(0);
    if (last.endsWith("output"))
      return slot.part(RESULT, result, {
        name: "made_up_output",
        only: [asText || last === "getoutput" ? "str" : "bytes"],
      });
    if (last === "popen") return slot.part(RESULT, result, { only: ["io.StringIO"] });
    if (name === "subprocess.run") {
      const output = slot.part(".stdout", result.part(".stdout"), {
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
      ? slot.part(RESULT, result, {
          name: client ? `made_up_${last}` : "host",
          members,
          prefer: client ? "object" : undefined,
        })
      : null;
  };
  return { kind: "function", returns: returns(), raises: needsOf(slot).raises };
}
