import type { Context } from "../../program/context";
import { keyOf } from "../../program/program";
import { statementOf } from "../../python/nodes";
import { isReal, isWithin, type Requirement, sizes } from "../../values/constraint";
import { listed, ticked } from "../../values/describe";
import { unique } from "../../values/lists";
import { idOf } from "../../values/supply";
import { type Attempt, ended, linesLost } from "../attempt";
import type { Suspect } from "../incident";
import { changed } from "../refine";
import type { Workbench } from "../workbench";
import { type Candidate, candidatesFor, isDatabase, isTable, isVariable, TABLE_ROWS } from "./candidates";
import { Comparer } from "./compare";
import { type Operation, operationsOf } from "./operations";

const SHOW_THE_POINT = "show-the-point";

/** Budgets are counted and not timed, so that one paste always gets the same values. */
const PLAIN = { rounds: 5, candidates: 90, runs: 400 };
const WITH_PANDAS = { rounds: 3, candidates: 24, runs: 60 };
/** One run with these takes as long as a hundred without. */
const SLOW_PACKAGES = ["matplotlib", "seaborn", "scikit-learn", "scipy", "sympy", "statsmodels", "django"];

function isWorthTrying(attempt: Attempt): boolean {
  const { context, outcome } = attempt;
  const canRepeat = outcome.writes.every(({ action, outside }) => action === "write" && !outside);
  const isFaked = context.supplies.some(({ role }) => role === "module" || role === "replacement" || role === "base");
  const isSlow = outcome.packages.some((name) => SLOW_PACKAGES.includes(name.toLowerCase()));
  return outcome.end === "done" && canRepeat && !isFaked && !isSlow;
}

/** Three rows leave no room for a group, a gap and a repeat, and one column none for a choice of columns. */
function withRoomyTables(bench: Workbench, attempt: Attempt): Context {
  const { source } = bench;
  const widened = ({ site, supply }: Suspect): Requirement[] =>
    supply.sites.filter(({ path }) => path.length > site.path.length && isWithin(path, site.path)).length === 1
      ? [{ kind: "width", width: 2 }]
      : [];
  const tables = bench
    .situationAt(attempt, source.tree)
    .incident.all()
    .filter((one) => isVariable(one) && isTable(one.site) && !one.site.constraints.some(({ kind }) => kind === "size"))
    .filter(({ supply }) => supply.sites.every(({ literals }) => literals.length < TABLE_ROWS));
  return changed(
    { source, context: attempt.context },
    tables.map((suspect) => ({ suspect, requirements: [...sizes(TABLE_ROWS), ...widened(suspect)] })),
  );
}

function describe(taken: Candidate[], mended: Operation[]) {
  const names = unique(
    taken.flatMap(({ changes }) =>
      changes.map(({ suspect }) => (suspect.supply.role === "input" ? "the input" : `\`${suspect.supply.name}\``)),
    ),
  );
  const quoted = unique(
    mended.map(({ node, name }) => (node.text.length < 40 && !/[\n`]/.test(node.text) ? node.text : name)),
  );
  return {
    title: `Gave ${listed(names) || "the table"} ${listed(unique(taken.map(({ gives }) => gives)).slice(0, 3)) || "more rows"}`,
    reason: `With our first values, ${ticked(quoted.slice(0, 3))} made no difference or found nothing. With these, you can see what the code does.`,
  };
}

/**
 * The attempt with values that make more of the snippet's operations matter, or else the attempt itself. An operation
 * matters when its result is not blank, and leaving it out changes what the program prints or leaves behind.
 */
export async function improveExample(bench: Workbench, start: Attempt): Promise<Attempt> {
  const { source } = bench;
  if (!isWorthTrying(start) || bench.outOfTime) return start;
  const sites = start.context.supplies.filter((supply) => !isReal(supply)).flatMap((supply) => supply.sites);
  const connections = start.context.supplies.some(isDatabase) ? source.calls(/^sqlite3\.connect$/) : [];
  const supplied = new Set([...sites.flatMap(({ nodes }) => [...nodes]), ...connections]);
  if (!supplied.size) return start;
  const operations = operationsOf(source, supplied, (node) => start.outcome.reached.includes(statementOf(node).line));
  if (!operations.length) return start;

  const budget = start.outcome.packages.includes("pandas") ? WITH_PANDAS : PLAIN;
  const comparer = new Comparer(bench, start, operations);
  const [first] = await comparer.failing([start.context], null, budget.runs);
  if (!first?.length) return start;

  let best = { context: start.context, failing: first };
  const roomy = withRoomyTables(bench, start);
  const [withRoom] = roomy === start.context ? [] : await comparer.failing([roomy], null, budget.runs);
  if (withRoom && withRoom.length <= first.length) best = { context: roomy, failing: withRoom };

  const taken: Candidate[] = [];
  const operationsIn = (checks: number[]) => unique(checks.flatMap((check) => comparer.operations[check] ?? []));
  for (let round = 0; round < budget.rounds && best.failing.length && !bench.outOfTime; round++) {
    const { incident } = bench.situationAt({ ...start, context: best.context }, source.tree);
    const tries = new Map<string, { candidate: Candidate; context: Context }>();
    for (const candidate of candidatesFor(incident, operationsIn(best.failing))) {
      if (tries.size >= budget.candidates) break;
      const context = changed({ source, context: best.context }, candidate.changes);
      const key = keyOf(bench.render(context));
      if (!tries.has(key)) tries.set(key, { candidate, context });
    }
    const tried = [...tries.values()];
    const answers = tried.length
      ? await comparer.failing(
          tried.map(({ context }) => context),
          best.failing,
          budget.runs,
        )
      : [];
    const fewest = Math.min(...answers.map((failing) => failing?.length ?? Number.POSITIVE_INFINITY));
    const at = answers.findIndex((failing) => failing?.length === fewest);
    const [winner, failing] = [tried[at], answers[at]];
    if (!winner || !failing || fewest >= best.failing.length) break;
    best = { context: winner.context, failing };
    taken.push(winner.candidate);
  }
  if (best.failing.length >= first.length) return start;

  const mended = operationsIn(first.filter((check) => !best.failing.includes(check)));
  const subject = idOf(taken[0]?.changes[0]?.suspect.supply ?? { role: "name", name: "" });
  const patch = { context: best.context, subject, trust: "guessed" as const, ...describe(taken, mended) };
  const better = await bench.run(best.context, {
    parent: start,
    rule: SHOW_THE_POINT,
    patch,
    failure: null,
    stage: "unmock",
  });
  const holds = ended(better) && !better.danger && !linesLost(start, better);
  return holds ? better : start;
}
