import type { FixChecker } from "./checker";
import type { Survey } from "./harness";
import { leavesFirst, type Part, partsOf } from "./parts";
import type { Breakdown, DiagnosedPart, Visit } from "./report";
import { hasTests } from "./tests";
import type { Version } from "./version";

const SHOWN_VISITS = 2;

/** Runs the snippet's tests through its parts. Null when it has no tests, or they cannot be run one by one. */
export async function examine(checker: FixChecker, subject: Version): Promise<Suspicion | null> {
  if (!hasTests(subject.source)) return null;
  const parts = partsOf(subject.source);
  const survey = await checker.harness(subject).survey(leavesFirst(parts));
  return survey && new Suspicion(parts, survey);
}

/** What the tests say of each part. */
export class Suspicion {
  private readonly visits = new Map<Part, Visit[]>();
  private readonly all: Part[];
  private readonly passing: number;
  readonly failing: number;

  constructor(
    readonly parts: Part[],
    readonly survey: Survey,
  ) {
    const { tests, ended, rest } = survey;
    this.all = leavesFirst(parts);
    const runs = ended ? tests : [...tests, { label: "the program itself", passed: false, visits: rest }];
    this.passing = runs.filter(({ passed }) => passed).length;
    this.failing = runs.length - this.passing;
    for (const part of this.all) this.visits.set(part, []);
    // Several asserts often look at one result, and only the first of them saw it being made.
    let earlier: typeof rest = [];
    for (const { label, passed, visits } of runs) {
      earlier = visits.length ? visits : earlier;
      for (const { part, inputs, outputs } of earlier) {
        this.visitsTo(this.all[part]).push({ test: label, passed, inputs, outputs });
      }
    }
  }

  visitsTo(part: Part | undefined): Visit[] {
    return (part && this.visits.get(part)) ?? [];
  }

  countsOf(part: Part | undefined): { passing: number; failing: number } {
    const passing = this.visitsTo(part).filter(({ passed }) => passed).length;
    return { passing, failing: this.visitsTo(part).length - passing };
  }

  /** Ochiai's measure: 1 for a part that every failing test runs and no passing one, 0 for one that no failing test runs. */
  of(part: Part | undefined): number {
    const { passing, failing } = this.countsOf(part);
    return failing && failing / Math.sqrt(this.failing * (passing + failing));
  }

  /** The innermost part on the line. */
  partAt(line: number): Part | undefined {
    return this.all.find((part) => part.line <= line && line <= part.endLine);
  }

  breakdown({ report }: Version): Breakdown {
    const ranked = this.all.filter((part) => this.of(part) > 0).sort((a, b) => this.of(b) - this.of(a));
    const describe = (part: Part): DiagnosedPart => {
      const failed = this.visitsTo(part).filter(({ passed }) => !passed);
      const passed = this.visitsTo(part).filter(({ passed }) => passed);
      return {
        label: part.label,
        line: report.line(part.line),
        endLine: report.line(part.endLine),
        ...this.countsOf(part),
        rank: ranked.indexOf(part) + 1 || null,
        visits: [...failed.slice(0, SHOWN_VISITS), ...passed.slice(0, SHOWN_VISITS)],
        parts: part.parts.map(describe),
      };
    };
    return { passing: this.passing, failing: this.failing, parts: this.parts.map(describe) };
  }
}
