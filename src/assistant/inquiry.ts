import type { Completion } from "../engine/complete";
import type { Answers, Options, Result } from "../engine/result";
import type { Tools } from "../engine/tools";
import { answered, NO_ANSWERS } from "./answers";
import type { Chat } from "./chat";
import type { Prompt } from "./prompts";

/** One request for help: the paste, the model, and the answers that have been kept so far. */
export class Inquiry {
  answers: Answers;
  /** Why each of the other answers was turned down. */
  readonly refusals: string[] = [];
  questions = 0;

  constructor(
    readonly paste: string,
    readonly tools: Tools,
    readonly options: Options,
    private readonly chat: Chat,
    readonly signal?: AbortSignal,
  ) {
    this.answers = options.answers ?? NO_ANSWERS;
  }

  ask({ messages, maxTokens }: Prompt): Promise<string> {
    this.questions++;
    return this.chat(messages, maxTokens);
  }

  complete(answers = this.answers): Promise<Completion> {
    return answered(this.paste, this.tools, { ...this.options, answers }, { signal: this.signal });
  }
}

export const reachedBy = ({ run }: Result): number => run?.reached.length ?? 0;

export const errorOf = ({ error, summary }: Result): string => (error ? `${error.type}: ${error.message}` : summary);
