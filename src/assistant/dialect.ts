type Form = (maxTokens: number) => Record<string, unknown>;

const none: Form = () => ({});

/** The parameters on which servers differ, each with the forms to try in turn. */
const FORMS: Record<string, Form[]> = {
  // OpenAI's reasoning models know only the second, and older servers only the first.
  max_tokens: [(tokens) => ({ max_tokens: tokens }), (tokens) => ({ max_completion_tokens: tokens })],
  temperature: [() => ({ temperature: 0 }), none],
  // Our questions are small. This turns reasoning off on OpenAI and Ollama, and the next on llama.cpp and vLLM.
  reasoning_effort: [() => ({ reasoning_effort: "none" }), () => ({ reasoning_effort: "low" }), none],
  chat_template_kwargs: [() => ({ chat_template_kwargs: { enable_thinking: false } }), none],
};
/** A server that does not say what it refused most likely means these. */
const UNUSUAL = ["reasoning_effort", "chat_template_kwargs"];

/** The parameters that one server accepts, learnt from its refusals. */
export class Dialect {
  private readonly left = new Map(Object.entries(FORMS));

  parameters(maxTokens: number): Record<string, unknown> {
    return Object.assign({}, ...[...this.left.values()].map(([form = none]) => form(maxTokens)));
  }

  /** Gives up the forms that a refusal names. False when there is nothing else to try. */
  yieldTo(refusal: string): boolean {
    const open = [...this.left].filter(([, forms]) => forms.length > 1);
    const named = open.filter(([name]) => refusal.includes(name));
    const unusual = named.length ? [] : open.filter(([name]) => UNUSUAL.includes(name));
    for (const [name, forms] of named) this.left.set(name, forms.slice(1));
    for (const [name] of unusual) this.left.set(name, [none]);
    return named.length + unusual.length > 0;
  }
}
