import type { Step } from "../../engine/result";

const OF_THE_POST = ["post-data", "split-files", "question-set-up"];

/** What a step answers: its error, or else its stage. */
export function StepLabel({ step }: { step: Step }) {
  const { error, stage } = step;
  if (error)
    return <span className="step-error">{error.subject ? `${error.type}: ${error.subject}` : error.type}</span>;
  if (step.rule === "show-the-point") return <span className="accent">A better example</span>;
  if (OF_THE_POST.includes(step.rule)) return <span className="accent">From the post</span>;
  if (step.rule === "carry-on" || step.rule === "other-values") return <span className="accent">Your choice</span>;
  return <span className="accent">{{ intake: "Tidied", mock: "Supplied", unmock: "Unmocked" }[stage]}</span>;
}
