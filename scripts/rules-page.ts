import type { RuleStage } from "../rules";
import type { RuleInfo } from "../src/python/rule-info";
import { fenced } from "../src/session/markdown";

const STAGES: { stage: RuleStage; heading: string; purpose: string }[] = [
  { stage: "intake", heading: "Intake", purpose: "These turn a paste into the Python that its author meant." },
  { stage: "mock", heading: "Mocking", purpose: "These answer an error by supplying what is missing." },
  { stage: "unmock", heading: "Unmocking", purpose: "These swap a stand-in for a plain value." },
  {
    stage: "fix",
    heading: "Fixing",
    purpose: "These explain a bug in your own code, or propose a [fix](fixes.md) for it.",
  },
];

function section({ name, summary, example, needs }: RuleInfo): string[] {
  const packages = needs?.length ? [`The example needs ${needs.join(", ")}.`] : [];
  return [`### ${name}`, summary, fenced(example, "python"), ...packages];
}

/** The text of docs/rules.md. */
export function rulesPage(rules: (RuleInfo & { stage: RuleStage })[]): string {
  const blocks = STAGES.flatMap(({ stage, heading, purpose }) => [
    `## ${heading}`,
    purpose,
    ...rules.filter((rule) => rule.stage === stage).flatMap(section),
  ]);
  const introduction =
    "Each rule, with a paste that uses it. `npm run docs` generates this page from the files in `rules/`.";
  return `${["# Rules", introduction, ...blocks].join("\n\n")}\n`;
}
