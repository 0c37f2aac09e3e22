import type { Options, Result } from "../engine/result";
import type { Tools } from "../engine/tools";
import { mayNeedFix } from "../fix/report";
import type { Chat } from "./chat";
import { askForFix } from "./debug";
import { askForDefinitions } from "./definitions";
import { askForImports } from "./imports";
import { Inquiry } from "./inquiry";
import { askForSyntax } from "./syntax";
import { type Assistance, hasBrokenLines } from "./uses";

/** Asks a language model about whatever our own rules could not do for the paste. Nothing is kept that has not been run. */
export async function assist(
  paste: string,
  tools: Tools,
  chat: Chat,
  options: Options = {},
  signal?: AbortSignal,
): Promise<Assistance> {
  const inquiry = new Inquiry(paste, tools, options, chat, signal);
  const start = await inquiry.complete();
  let best = hasBrokenLines(start.result) ? await askForSyntax(inquiry, start) : start;
  const isBuggy = best === start && mayNeedFix(start.result) && !options.pins?.skip.length;
  const fix = isBuggy ? await askForFix(inquiry, start.result.verdict === "limit") : null;
  if (!fix && (best.result.verdict === "runs" || best.result.verdict === "stuck")) {
    best = await askForDefinitions(inquiry, await askForImports(inquiry, best));
  }
  const result = best === start ? null : best.result;
  const { answers, questions } = inquiry;
  return { result, fix, answers, questions, summary: summarise(inquiry, result, fix !== null) };
}

function summarise({ questions, refusals }: Inquiry, result: Result | null, fixed: boolean): string {
  if (fixed) return "The assistant found a fix, and we have run it.";
  if (result) return "The assistant helped. Its steps are marked on the timeline.";
  if (!questions) return "There is nothing here that the assistant could be asked.";
  if (!refusals.length) return "The assistant had nothing to add.";
  return `None of the assistant's answers held up. About the last, we told it: ${refusals.at(-1)}`;
}
