import { adding } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import { findSupply } from "../../src/program/context";
import { replyFileIn } from "../../src/program/render-reply";

/** Library → the file of its that reaches for the network. */
const CLIENTS: Record<string, string> = { requests: "/requests/adapters", httpx: "/httpx/_", urllib: "urllib/request" };

export const cannedReply: Rule = {
  name: "canned-reply",
  summary:
    "Makes requests, httpx and urllib answer with a made-up reply: JSON, HTML, CSV or an image that fits what the code reads. Nothing is sent.",
  example:
    "import json\nfrom urllib.request import urlopen\nreply = json.load(urlopen('https://example.com/users'))\nprint(reply['users'][0]['name'])",
  *propose(situation) {
    const { failure, incident, context } = situation;
    const through = (part: string) => failure.frames.some(({ file }) => file.includes(part));
    const name = Object.keys(CLIENTS).find((client) => through(CLIENTS[client] ?? client));
    if (
      !name ||
      findSupply(context, "reply", name) ||
      !(failure.lacks || incident.is("URLError", "SSLError", "ConnectionError", "ConnectError"))
    )
      return;
    const patch = adding(situation, { role: "reply", name });
    const own = replyFileIn(context.files);
    if (own) {
      const reason = "Snippets cannot reach the network, so every address answers with your file.";
      yield { ...patch, title: `Answered \`${name}\` with your \`${own.path}\``, reason, trust: "real" };
      return;
    }
    const reason = "Snippets cannot reach the network. The reply is made up, and holds what the code reads from it.";
    yield {
      ...patch,
      title: `Made up a reply for \`${name}\``,
      reason,
      trust: "stand-in",
    };
  },
};
