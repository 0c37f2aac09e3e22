import type { SetUp, WebRequest } from "../libraries/set-up/set-up";
import { withSetUps } from "../program/context";
import { field, isA } from "../python/tree";
import { type Attempt, ended } from "./attempt";
import { QUIET_END } from "./failure";
import type { SentRequest } from "./result";
import { Search, whyDropped } from "./search";
import { realFrameworks, SET_UP, settingUp } from "./set-up";
import { judge } from "./verdict";
import type { Workbench } from "./workbench";

// A web app that reaches its last line has only defined its routes, and a query that is only assigned has not run.

const MAX_REQUESTS = 12;
const BUDGET = { runs: 40, patience: 6 };

export interface RouteCalls {
  attempt: Attempt;
  requests?: SentRequest[];
}

/** Adds lines to a program that ends, and supplies what they turn out to need. */
async function extended(bench: Workbench, parent: Attempt, setUps: SetUp[], title?: string): Promise<Attempt> {
  const first = settingUp(parent.context, setUps[0] as SetUp);
  const patch = { ...first, context: withSetUps(first.context, ...setUps), title: title ?? first.title };
  const child = await bench.run(patch.context, { parent, rule: SET_UP, patch, failure: QUIET_END, stage: "mock" });
  return child.danger ? child : new Search(bench, BUDGET).from(child);
}

const isSound = (attempt: Attempt) =>
  ended(attempt) && !attempt.danger && !attempt.outcome.writes.some(({ outside }) => outside);

/** Prints the query that a silent snippet ends on. */
export async function showLastQuery(bench: Workbench, attempt: Attempt): Promise<Attempt> {
  const { source } = bench;
  const assignment = source.tree.children.at(-1)?.children[0];
  const [name, value] = [field(assignment, "left"), field(assignment, "right")];
  const isQuery = isA(value, "call", "subscript") && [".objects.", ".query("].some((call) => value.text.includes(call));
  const isSilent = ended(attempt) && !attempt.outcome.stdout && !attempt.context.wrapper.function;
  if (
    bench.options.strict ||
    !isSilent ||
    !isQuery ||
    !isA(name, "identifier") ||
    !realFrameworks(source, attempt.context).some(({ writesSql }) => writesSql)
  )
    return attempt;
  const reason = "A query runs only when its rows are asked for.";
  const code = `print(${name.text})`;
  const shown = await extended(bench, attempt, [
    { id: "show", title: `Printed \`${name.text}\``, reason, trust: "real", place: "last", code },
  ]);
  return isSound(shown) ? shown : attempt;
}

/**
 * Sends the user's requests, or one of ours, to each route. A request that fails through a gap of ours is left out of
 * the program. The first that shows a bug is sent last, so that the others still get their replies.
 */
export async function callRoutes(
  bench: Workbench,
  start: Attempt,
  onAdvance: (attempt: Attempt) => void,
): Promise<RouteCalls> {
  const canGoOn = !bench.options.strict && start.outcome.end === "done" && !start.context.wrapper.function;
  const [site] = canGoOn
    ? realFrameworks(bench.source, start.context).flatMap((framework) => framework.site?.(bench.source) ?? [])
    : [];
  if (!site) return { attempt: start };
  const wanted: WebRequest[] = bench.pins.requests ?? site.samples;
  if (wanted.length > MAX_REQUESTS)
    bench.notices.add(`Only the first ${MAX_REQUESTS} of ${wanted.length} requests were sent.`);
  const requests: SentRequest[] = wanted.slice(0, MAX_REQUESTS).map((request) => ({ ...request }));
  const setUps = requests.map((request, i) => site.send(request, `request:${i}`));
  const all = setUps.length > 1 ? await extended(bench, start, setUps, `Sent ${setUps.length} requests`) : undefined;
  if (all && isSound(all)) return { attempt: all, requests };

  let attempt = start;
  let buggy: SetUp | undefined;
  for (const [i, request] of requests.entries()) {
    const setUp = setUps[i] as SetUp;
    const next = bench.outOfTime ? undefined : await extended(bench, attempt, [setUp]);
    if (next && isSound(next)) {
      attempt = next;
      onAdvance(attempt);
      continue;
    }
    request.problem = next ? problemOf(next) : "There was no time left to send it.";
    if (next && !buggy && !next.danger && judge(bench, next).verdict === "bug") buggy = setUp;
    else
      bench.notices.add(
        `\`${request.method} ${request.path.slice(0, 80).replaceAll("`", "'")}\` is not in the program, as it got no reply. ${request.problem}`,
      );
  }
  return { attempt: buggy ? await extended(bench, attempt, [buggy]) : attempt, requests };
}

function problemOf(attempt: Attempt): string {
  const { failure } = attempt.outcome;
  if (ended(attempt) || attempt.danger) return attempt.danger ?? "It would change files outside the program's folder.";
  return failure ? `${failure.type}: ${failure.message.slice(0, 300)}` : whyDropped(attempt);
}

/** The requests, each with its reply in the final run. Ours are the last that any client sent. */
export function sentRequests({ requests }: RouteCalls, { outcome }: Attempt): SentRequest[] | undefined {
  const answered = requests?.filter(({ problem }) => !problem) ?? [];
  const replies = outcome.replies?.slice(-answered.length) ?? [];
  return requests?.map((request) => ({ ...request, reply: replies[answered.indexOf(request)] }));
}
