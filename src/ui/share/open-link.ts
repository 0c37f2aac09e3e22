import { decodeLink } from "../../session/link";
import { notify } from "../store/view";
import { messageOf } from "../text";
import { openSession } from "./open-session";

/** False, with a notice of what is wrong, when the link does not open. */
export function openLink(fragment: string): boolean {
  try {
    openSession(decodeLink(fragment), "sender");
    return true;
  } catch (error) {
    notify(messageOf(error));
    return false;
  }
}
