import type { Attempt } from "../engine/attempt";
import type { Report } from "../engine/report";
import type { Result } from "../engine/result";
import type { Source } from "../python/source";

/** The snippet or an edit of it, and how its completion went. */
export interface Version {
  source: Source;
  attempt: Attempt;
  report: Report;
  result: Result;
}
