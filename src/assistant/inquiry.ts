import { type Completion, completion } from "../engine/complete";
import type { Options, Result } from "../engine/result";
import type { Rule } from "../engine/rule";
import type { Tools } from "../engine/tools";
import type { Chat } from "./chat";
import type { Prompt } from "./prompts";

/** One request for help: the paste, the model, and the answers that have been kept so far. */
export class Inquiry {
  /** Answers that were turned down, and why. */
  readonly refusals: string[] = [];
  questions = 0;

  constructor(
    readonly paste: string,
    public tools: Tools,
    readonly options: Options,
    private readonly chat: Chat,
    readonly signal?: AbortSignal,
  ) {}

  ask({ messages, maxTokens }: Prompt): Promise<string> {
    this.questions++;
    return this.chat(messages, maxTokens);
  }

  complete(tools = this.tools): Promise<Completion> {
    return completion(this.paste, tools, this.options, { signal: this.signal });
  }

  /** The tools, with an answer as the first candidate of the search. */
  withRule(rule: Rule): Tools {
    return { ...this.tools, mockRules: [rule, ...this.tools.mockRules] };
  }
}

export const reachedBy = ({ run }: Result): number => run?.reached.length ?? 0;

export const errorOf = ({ error, summary }: Result): string => (error ? `${error.type}: ${error.message}` : summary);
