import { type PostAddress, postAt, urlOf } from "./address";

// A credit is a line of the paste, so it goes wherever the paste goes: into drafts, history, links and files.

export interface Credit {
  post: PostAddress;
  author: string;
  /** Such as "CC BY-SA 4.0". */
  licence: string;
}

const CREDIT = /^(?:# )?(?:Asked|Answered) by (.{1,80}): (\S+) \((CC BY-SA(?: \d\.\d)?)\)$/gm;

export const creditLine = ({ post, author, licence }: Credit): string =>
  `${post.kind === "question" ? "Asked" : "Answered"} by ${author}: ${urlOf(post)} (${licence})`;

export function creditsIn(paste: string): Credit[] {
  return [...paste.matchAll(CREDIT)].flatMap(([, author = "", url = "", licence = ""]) => {
    const post = postAt(url);
    return post ? { post, author, licence } : [];
  });
}

export const licenceUrl = (licence: string): string =>
  `https://creativecommons.org/licenses/by-sa/${licence.split(" ")[2] ?? "4.0"}/`;

/** The program with the paste's credits below it, where they move none of its lines. */
export function withCredits(program: string, paste: string): string {
  const comments = creditsIn(paste).map((credit) => `# ${creditLine(credit)}\n`);
  const missing = comments.filter((comment) => !program.includes(comment));
  return missing.length ? `${program}\n${missing.join("")}` : program;
}
