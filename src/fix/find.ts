import { Incident } from "../engine/incident";
import type { Options, Verdict } from "../engine/result";
import type { Tools } from "../engine/tools";
import { applyEdits } from "../python/edits";
import { proposalsOf } from "../python/rule-info";
import { loadParser, type Parse } from "../python/tree";
import { FixChecker } from "./checker";
import { byIntent } from "./choose";
import type { Diagnosis } from "./diagnosis";
import { failingNode } from "./guard";
import type { Harness } from "./harness";
import { type Mutant, mutantsOf } from "./mutants";
import type { Proposal } from "./proposals";
import { type Change, type Fix, type FixReport, NO_FIX } from "./report";
import { rewritten } from "./rewrites";
import type { FixRules } from "./rule";
import { examine, type Suspicion } from "./suspicion";
import type { Version } from "./version";

export interface FixOptions extends Options {
  /** How long to look, not counting the last run that is under way. */
  fixLimitMs?: number;
}

const FIX_LIMIT_MS = 7000;
const MAX_COMPLETIONS = 40;
const MAX_PROPOSALS = 12;
/** One bug often hides the next. */
const MAX_CHANGES = 6;
/** Of the mutants that pass more tests but not all, this many get a second edit. */
const MAX_HALFWAY = 3;
const BATCH = 200;
/** After the first mutant that passes, the search goes on to those that cost this much more, and compares them. */
const RIVAL_COST = 1.2;
const MAX_SURVIVORS = 16;
/** One that behaves differently is shown too, if it is nearly as likely. */
const CLOSE_COST = 0.6;
const MAX_READINGS = 2;

/** Looks for an edit of the snippet that runs to the end and passes its tests. `verdict` is that of its completion. */
export async function findFix(
  paste: string,
  verdict: Verdict,
  tools: Tools & FixRules,
  options: FixOptions = {},
  signal?: AbortSignal,
): Promise<FixReport> {
  // Skipped statements have become comments, and a fix may not take code away.
  if (options.pins?.skip.length) return NO_FIX;
  const checker = new FixChecker(tools, options, signal);
  const original = await checker.open(paste, verdict === "limit");
  if (!original) return NO_FIX;
  // Code that hangs has kept the user waiting already.
  const limitMs = options.fixLimitMs ?? (verdict === "limit" ? FIX_LIMIT_MS / 2 : FIX_LIMIT_MS);
  const search = new FixSearch(checker, tools, await loadParser(), original, limitMs - original.result.ms);
  const suspicion = await examine(checker, original);
  const failsTests =
    suspicion?.survey.tests.some(({ passed }) => !passed) || (suspicion?.failing && verdict !== "runs");
  const failing = failsTests ? suspicion : null;
  if (!failing && original.result.verdict !== "bug") return NO_FIX;
  const byRules = await search.byRules(original, []);
  const [fix = null, ...others] = byRules.length || !failing ? byRules : await search.byMutation(original, failing, []);
  return { fix, others, breakdown: failing?.breakdown(original) ?? null, notices: [...search.notices] };
}

class FixSearch {
  readonly notices = new Set<string>();
  private deadline: number;
  private readonly tried = new Set<string>();

  constructor(
    private readonly checker: FixChecker,
    private readonly rules: FixRules,
    private readonly parse: Parse,
    private readonly original: Version,
    limitMs: number,
  ) {
    this.deadline = performance.now() + limitMs;
  }

  private get exhausted(): boolean {
    return this.tried.size >= MAX_COMPLETIONS || performance.now() > this.deadline;
  }

  /** A proposal that mends everything comes before one that only leads to another bug. */
  async byRules(current: Version, changes: Change[]): Promise<Fix[]> {
    const onward: [Version, Change[]][] = [];
    const found: Fix[] = [];
    for (const [{ name: rule, isGuess }, { edits, title, reason, reading }] of this.proposals(current)) {
      // Once there is a fix, only another reading of the same code is worth showing.
      if (found.some((fix) => !fix.reading || !reading || fix.reading === reading)) continue;
      const made = [...changes, { rule, title, reason }];
      const next = await this.edited(current, applyEdits(current.source.code, edits), true);
      if (!next) continue;
      const fix = await this.checker.confirm(this.original, next, made);
      if (fix && !found.some(({ stdout }) => stdout && stdout === fix.stdout)) found.push({ ...fix, reading });
      // A guess that leads to another kind of error is more likely wrong than the first of two fixes.
      const isSound = !isGuess || next.result.error?.message === current.result.error?.message;
      if (isSound && isFurther(next, current)) onward.push([next, made]);
    }
    onward.sort(([a], [b]) => unreached(a) - unreached(b));
    for (const [next, made] of changes.length + 1 < MAX_CHANGES ? onward : []) {
      if (!found.length) found.push(...(await this.byRules(next, made)));
      if (!found.length) found.push(...(await this.byTests(next, made)));
    }
    return found;
  }

  async byMutation(current: Version, suspicion: Suspicion, changes: Change[], again = true): Promise<Fix[]> {
    const harness = this.checker.harness(current);
    const apply = ({ edit }: Mutant) => this.edited(current, applyEdits(current.source.code, [edit]));
    const { survivors, halfway } = await this.sift(harness, current, suspicion);
    const edits = survivors.map(({ edit }) => edit);
    const ranked = byIntent(survivors, edits.length > 1 ? await harness.compare(edits, suspicion.survey) : null);
    const found: Fix[] = [];
    for (const mutant of ranked) {
      const isRival =
        found.length < MAX_READINGS && !changes.length && mutant.cost <= (ranked[0]?.cost ?? 0) + CLOSE_COST;
      if (found.length && !isRival) break;
      const next = await apply(mutant);
      const fix = next && (await this.checker.confirm(this.original, next, [...changes, mutant.change]));
      if (fix) found.push(fix);
    }
    for (const mutant of again ? halfway.slice(0, MAX_HALFWAY) : []) {
      const next = !found.length && (await apply(mutant));
      if (next) found.push(...(await this.byTests(next, [...changes, mutant.change])));
    }
    return found;
  }

  /** The mutants that pass every test, and those that pass more than before, the closest first. */
  private async sift(harness: Harness, { source }: Version, suspicion: Suspicion) {
    const waiting = mutantsOf(source, suspicion, this.rules.mutationRules);
    const [survivors, halfway]: [Mutant[], Mutant[]] = [[], []];
    const isWorthTrying = ({ cost }: Mutant) => cost <= (survivors[0]?.cost ?? Infinity) + RIVAL_COST;
    // An unlikely single edit must leave time for a second edit of one that came close.
    const halfTime = (performance.now() + this.deadline) / 2;
    const hasTime = () => !this.exhausted && !(halfway.length && performance.now() > halfTime);
    while (waiting[0] && isWorthTrying(waiting[0]) && survivors.length < MAX_SURVIVORS && hasTime()) {
      const edits = waiting.slice(0, BATCH).map(({ edit }) => edit);
      for (const failing of await harness.tryEach(edits, suspicion.survey)) {
        const mutant = waiting.shift() as Mutant;
        if (failing === 0 && isWorthTrying(mutant)) survivors.push(mutant);
        if (failing && failing < suspicion.failing) halfway.push({ ...mutant, cost: mutant.cost + failing });
      }
    }
    return { survivors: survivors.slice(0, MAX_SURVIVORS), halfway: halfway.sort((a, b) => a.cost - b.cost) };
  }

  private async byTests(current: Version, changes: Change[]): Promise<Fix[]> {
    const suspicion = this.exhausted ? null : await examine(this.checker, current);
    return suspicion?.failing ? this.byMutation(current, suspicion, changes, false) : [];
  }

  private async edited(current: Version, code: string, mayMendTest = false): Promise<Version | null> {
    if (this.tried.has(code) || code === current.source.code || (mayMendTest && this.exhausted)) return null;
    this.tried.add(code);
    const began = performance.now();
    const next = await this.checker.edited(current, code, mayMendTest);
    if (typeof next === "string") return null;
    // As in a completion, loading packages is not counted.
    this.deadline += Math.max(0, performance.now() - began - next.result.ms);
    return next;
  }

  private proposals({ source, attempt, result }: Version): [Diagnosis, Proposal][] {
    const { failure } = attempt.outcome;
    if (result.verdict !== "bug" || !failure) return [];
    const incident = new Incident(source, { failure });
    const isUntouched = this.original.source.code
      .split("\n")
      .includes(source.code.split("\n")[incident.node.line - 1] ?? "");
    const diagnoses = this.rules.diagnoses.filter(({ isGuess }) => isUntouched || !isGuess);
    const propose = (one: Diagnosis) => {
      const finding = one.recognise(incident);
      const fixes = finding ? [...(one.fixes?.(incident, finding) ?? [])] : [];
      return fixes.flatMap((fix) => (Array.isArray(fix) ? rewritten(fix, incident, this.parse) : fix));
    };
    return [...proposalsOf(diagnoses, propose, this.notices)].slice(0, MAX_PROPOSALS);
  }
}

const unreached = ({ attempt: { outcome } }: Version) => outcome.statements.length - outcome.reached.length;

/** Unlike a span, this stays the same when an edit only moves the failure. */
const complaintOf = (one: Version) => JSON.stringify([one.result.error?.message, failingNode(one)?.text]);

function isFurther(after: Version, before: Version): boolean {
  if (after.result.verdict !== "bug") return after.result.verdict === "runs";
  const gain = after.attempt.outcome.reached.length - before.attempt.outcome.reached.length;
  return gain >= 0 && (unreached(after) < unreached(before) || complaintOf(after) !== complaintOf(before));
}
