import { wordsOf } from "../../libraries/names";
import { argumentsOf } from "../../python/nodes";
import { words } from "../../python/table";
import type { Usage } from "../../python/usage";
import { call, code, type Shape } from "../shape";

// A made-up socket that took text would hide the commonest error that is made with real ones.

const NAMES = words("socket sock serial ser arduino wfile telnet");
const MEMBERS = words("sendall sendto recvfrom setsockopt getpeername in_waiting inWaiting baudrate read_until");
const WRITERS = words("send sendall write");
const READERS = words("recv recvfrom read readline readlines read_until read_all");

/** Whether a stand-in is for a socket, a serial port or their like. A pipe's or a WebSocket's `recv` takes no size. */
export function carriesBytes(names: string, usage: Usage): boolean {
  const isNamed = wordsOf(names).some((word) => NAMES.includes(word)) && !wordsOf(names).includes("web");
  const hasMembers = usage.all("attribute").some((use) => MEMBERS.includes(use.name));
  return isNamed || hasMembers || usage.calls("recv").some((one) => argumentsOf(one).length > 0);
}

export const givesBytes = (member: string): boolean => READERS.includes(member);

/** A method that refuses text, with Python's own error. */
export function bytesWriter(member: string): Shape | undefined {
  const writer = { ...call("function", "io:BytesIO", []), suffix: ".write" };
  if (member !== "sendto") return WRITERS.includes(member) ? writer : undefined;
  return { kind: "function", parameters: ["data", "*address"], returns: code("len(memoryview(data))") };
}
