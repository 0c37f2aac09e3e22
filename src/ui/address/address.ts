import { words } from "../../python/table";

/** A question or an answer on a site of Stack Exchange. */
export interface PostAddress {
  /** The host, which the API also takes as the site's name. */
  site: string;
  kind: "question" | "answer";
  id: string;
}

const SITE = /^(?:[a-z]+\.)?(?:stackoverflow|stackexchange|askubuntu|superuser|serverfault)\.com$/;
const isId = (part: string | undefined): part is string => /^\d{1,12}$/.test(part ?? "");

/** The post that a text points at, when the text is nothing but its address. */
export function postAt(text: string): PostAddress | undefined {
  const given = text.trim();
  const written = given.includes("://") ? given : `https://${given}`;
  if (words(given).length !== 1 || !URL.canParse(written)) return undefined;
  const { hostname, pathname, hash } = new URL(written);
  const site = hostname.startsWith("www.") ? hostname.slice(4) : hostname;
  const [, section, id, , below] = pathname.split("/");
  if (!SITE.test(site) || !isId(id)) return undefined;
  if (section === "a" || section === "answers") return { site, kind: "answer", id };
  // After `/q/ID` comes the number of whoever shared it, and after `/questions/ID/title` that of an answer.
  const answer = section === "questions" ? [below, hash.slice(1).split("answer-").at(-1)].find(isId) : undefined;
  if (answer) return { site, kind: "answer", id: answer };
  return section === "q" || section === "questions" ? { site, kind: "question", id } : undefined;
}

export const urlOf = ({ site, kind, id }: PostAddress): string => `https://${site}/${kind.charAt(0)}/${id}`;
