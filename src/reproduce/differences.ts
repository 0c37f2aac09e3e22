import type { Attempt } from "../engine/attempt";
import type { Given, Reproduction } from "../engine/result";
import type { Trial } from "../explore/trial";
import { findSupply } from "../program/context";

/** All that a program is given, as text under a heading. */
function inputsOf({ context, rendered }: Attempt): Map<string, string> {
  const heading = (id: string) => id.slice(id.indexOf(":") + 1);
  return new Map([
    ...Object.entries(context.imports),
    ...[...rendered.code].map(([id, code]) => [heading(id), code] as const),
    ...rendered.files.map(({ path, text, base64 }) => [path, text ?? (base64 ? "(not text)" : "(a folder)")] as const),
    ...(rendered.stdin ? [["Input", rendered.stdin] as const] : []),
    ...(rendered.argv.length ? [["Arguments", rendered.argv.join(" ")] as const] : []),
  ]);
}

/** What the two programs are given differently. A gap that the failing one has yet to reach is no difference. */
export function differences(failing: Attempt, working: Attempt): Reproduction["inputs"] {
  const [bad, good] = [inputsOf(failing), inputsOf(working)];
  return [...bad]
    .filter(([name, text]) => good.get(name) !== text)
    .map(([name, text]) => ({ name, failing: text, working: good.get(name) ?? null }));
}

/** What makes the trial fail, in a form that outlives an edit of the snippet. */
export function givenFor({ attempt: { context, rendered } }: Trial, main: Trial): Given {
  const base = main.attempt;
  const isNew = ({ role, name, shape }: (typeof context.supplies)[number]) =>
    JSON.stringify(findSupply(base.context, role, name)?.shape) !== JSON.stringify(shape);
  return {
    supplies: context.supplies
      .filter((supply) => supply.role !== "input" && !supply.above && isNew(supply))
      .map(({ role, name, shape }) => ({ role, name, shape })),
    imports: Object.fromEntries(
      Object.entries(context.imports).filter(([name, line]) => base.context.imports[name] !== line),
    ),
    stdin: rendered.stdin === base.rendered.stdin ? null : rendered.stdin,
  };
}
