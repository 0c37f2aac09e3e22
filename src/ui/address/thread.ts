import { textFromHtml } from "../../post/rich-text";
import type { PostAddress } from "./address";
import { creditLine } from "./credits";
import type { ApiPost, StackExchange } from "./stack-exchange";

const MAX_ANSWERS = 8;
const MAX_PAGES = 4;
const LICENCES = ["CC BY-SA 2.5", "CC BY-SA 3.0", "CC BY-SA 4.0"];

export interface Thread {
  /** Markdown, as if the page had been copied and pasted. */
  text: string;
  /** How many answers it has, and how many the question has. */
  taken: number;
  total: number;
}

const hasCode = ({ body }: ApiPost) => body.includes("<pre");

/** The question with the answer that the address names, or else with the best-voted answers that have code. */
export async function fetchThread(api: StackExchange, address: PostAddress, signal: AbortSignal): Promise<Thread> {
  const { site } = address;
  async function one(kind: PostAddress["kind"], id: string | number): Promise<ApiPost> {
    const [post] = (await api.get(`${kind}s/${id}`, { site }, signal)).items;
    if (!post) throw new Error(`${site} has no such ${kind}. It may have been deleted.`);
    return post;
  }
  const answers = address.kind === "answer" ? [await one("answer", address.id)] : [];
  const question = await one("question", answers[0]?.question_id ?? address.id);
  let hasMore = address.kind === "question" && question.answer_count !== 0;
  for (let page = 1; hasMore && page <= MAX_PAGES && answers.length < MAX_ANSWERS; page++) {
    const query = { site, sort: "votes", order: "desc", page: String(page) };
    const reply = await api.get(`questions/${question.question_id}/answers`, query, signal);
    answers.push(...reply.items.filter(hasCode).slice(0, MAX_ANSWERS - answers.length));
    hasMore = reply.hasMore;
  }

  const html = [
    `<p># ${question.title ?? "Question"}</p>${credited(site, question)}`,
    ...answers.map((answer, i) => `<p>## Answer ${i + 1}</p>${credited(site, answer)}`),
  ];
  const text = textFromHtml(html.join(""));
  if (!text) throw new Error(`This ${address.kind} has no block of code.`);
  return { text, taken: answers.length, total: question.answer_count ?? answers.length };
}

function credited(site: string, { question_id, answer_id, owner, content_license = "", body }: ApiPost): string {
  const line = creditLine({
    post: { site, kind: answer_id ? "answer" : "question", id: String(answer_id ?? question_id) },
    author: owner?.display_name ?? "a deleted user",
    licence: LICENCES.includes(content_license) ? content_license : "CC BY-SA",
  });
  return `<p>${line}</p>${body}`;
}
