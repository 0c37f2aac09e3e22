import { adding } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import { findSupply } from "../../src/program/context";

export const cannedReply: Rule = {
  name: "canned-reply",
  summary:
    "Makes requests and urllib answer with a made-up reply: JSON, HTML, CSV or an image that fits what the code reads. Nothing is sent.",
  example:
    "import json\nfrom urllib.request import urlopen\nreply = json.load(urlopen('https://example.com/users'))\nprint(reply['users'][0]['name'])",
  *propose(situation) {
    const { failure, incident, context } = situation;
    const through = (part: string) => failure.frames.some(({ file }) => file.includes(part));
    const name = through("/requests/adapters") ? "requests" : through("urllib/request") ? "urllib" : undefined;
    if (
      !name ||
      findSupply(context, "reply", name) ||
      !(failure.lacks || incident.is("URLError", "SSLError", "ConnectionError"))
    )
      return;
    const reason = "Snippets cannot reach the network. The reply is made up, and holds what the code reads from it.";
    yield {
      ...adding(situation, { role: "reply", name }),
      title: `Made up a reply for \`${name}\``,
      reason,
      trust: "stand-in",
    };
  },
};
