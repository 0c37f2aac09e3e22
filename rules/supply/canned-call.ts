import { adding } from "../../src/engine/refine";
import type { Rule } from "../../src/engine/rule";
import { exportsOf, WINDOWS_ONLY } from "../../src/libraries/imports";
import { findSupply } from "../../src/program/context";
import { callOf } from "../../src/python/nodes";
import { ownerPart, words } from "../../src/python/table";
import { field } from "../../src/python/tree";

/** Standard modules that reach out of the program. */
const OUTSIDE =
  words(`os subprocess socket socketserver smtplib ftplib imaplib poplib http.client http.server xmlrpc.client
  xmlrpc.server webbrowser getpass signal ssl wsgiref.simple_server`);

const DEBUGGER = "pdb.set_trace";

export const cannedCall: Rule = {
  name: "canned-call",
  summary:
    "Replaces a call that starts a process or opens a socket with a made-up result. A server's main loop returns at once, as does the debugger.",
  example: "import subprocess\nlisting = subprocess.check_output(['ls', '-l'])\nprint(listing.decode())",
  *propose(situation) {
    const { failure, fault, source, context, incident } = situation;
    // `breakpoint()` calls this too, and quits when nobody is there to type.
    const debugs = failure.frames.some(({ file }) => file.endsWith("/bdb.py") || file.endsWith("/pdb.py"));
    if (debugs && !findSupply(context, "replacement", DEBUGGER)) {
      const reason = "The debugger waits for someone to type commands, so the code just goes on.";
      yield {
        ...adding(situation, { role: "replacement", name: DEBUGGER }),
        title: "Went past the debugger",
        reason,
        trust: "stand-in",
      };
    }
    const absent =
      fault.kind === "attribute" &&
      fault.owner.type === "module" &&
      (exportsOf(fault.owner.name ?? "")?.has(fault.name) || WINDOWS_ONLY.has(`${fault.owner.name}.${fault.name}`));
    if (!incident.isPlaced || !(failure.lacks || absent)) return;
    const callee = field(incident.node, "function") ?? incident.node;
    const names = [callee, ...incident.trail([callee])]
      .filter((node) => node === callee || callOf(node))
      .map((node) => source.qualified(node))
      .filter((name) => OUTSIDE.includes(ownerPart(name)));
    for (const name of names.filter((one) => !findSupply(context, "replacement", one)).slice(0, 2)) {
      const reason = `A browser cannot ${failure.lacks === "process" ? "start other programs" : "do this"}, so \`${name}\` gives a made-up result and does nothing.`;
      yield {
        ...adding(situation, { role: "replacement", name }),
        title: `Made up the result of \`${name}\``,
        reason,
        trust: "stand-in",
      };
    }
  },
};
