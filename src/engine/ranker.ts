import { isBuiltin } from "../libraries/imports";
import { BINARY_METHODS, COMPARISON_METHODS } from "../libraries/operators";
import { OLD_NAMES } from "../libraries/removed";
import type { Source } from "../python/source";
import { Usage } from "../python/usage";
import type { Use } from "../python/uses";
import { CLASS } from "../values/kind";
import { kindOf } from "../values/kinds";
import { unique } from "../values/lists";
import type { Ranked } from "../values/rank";
import type { Prediction, Predictor } from "./predictor";
import type { Options } from "./result";

/** The model has read the uses too, so deduction's votes count for less beside it. */
const DEDUCTION_WEIGHT = 0.35;
/** What a type that the model does not know is taken to have. */
const UNSEEN = 0.002;
const MAX_UNASKED = 128;
const OUR_NAMES: Record<string, string> = {
  generator: "iterator",
  "matplotlib.Axes": "matplotlib.axes.Axes",
  "matplotlib.Figure": "matplotlib.figure.Figure",
};

function memberAskedBy(use: Use): string[] {
  if (use.kind === "attribute") return [use.name];
  if (use.kind === "index") return [use.store ? "__setitem__" : "__getitem__"];
  if (use.kind === "operator")
    return [BINARY_METHODS[use.op] ?? COMPARISON_METHODS[use.op]?.[use.left ? 0 : 1] ?? []]
      .flat()
      .map((name) => `__${name}__`);
  if (use.kind === "argument") return use.callee === "len" ? ["__len__"] : [];
  return (
    { call: ["__call__"], iterate: ["__iter__"], unpack: ["__iter__"], contains: ["__contains__"] }[
      use.kind as string
    ] ?? []
  );
}

/** Orders the types for a free name by deduction and by the type model together. */
export class Ranker {
  private readonly asked = new Map<string, Promise<void>>();
  private readonly known = new Map<string, Prediction[]>();

  constructor(
    private readonly source: Source,
    private readonly predictor: Predictor | undefined,
    private readonly typing: Options["typing"] = "both",
  ) {}

  /** Asks the model about the names, so that rules can have its answers without waiting. */
  async learn(names: string[]): Promise<void> {
    const isFresh = (name: string) => !this.asked.has(name) && !OLD_NAMES.has(name);
    // A call costs more than a name does, on a GPU above all, so the first one asks about all that may be wanted.
    const fresh = names.some(isFresh) ? unique([...names, ...this.unbound()]).filter(isFresh) : [];
    if (fresh.length && this.predictor && this.typing !== "deduction") {
      const queries = fresh.map((name) => {
        const { uses } = new Usage(this.source, this.source.freeReads(name));
        return { code: this.source.code, name, seen: unique(uses.flatMap(memberAskedBy)) };
      });
      const answer = this.predictor
        .predict(queries)
        .catch(() => null)
        .then((answers) => {
          for (const [i, name] of fresh.entries()) this.known.set(name, answers?.[i] ?? []);
        });
      for (const name of fresh) this.asked.set(name, answer);
    }
    await Promise.all(names.map((name) => this.asked.get(name)));
  }

  private unbound(): string[] {
    const free = this.source.scopes.all().filter(({ name, bindings }) => !bindings.length && !isBuiltin(name));
    return free.map(({ name }) => name).slice(0, MAX_UNASKED);
  }

  predictions(name: string): Prediction[] {
    return this.known.get(name) ?? [];
  }

  rank(name: string, deduced: Ranked[]): Ranked[] {
    const confidence = new Map(
      this.predictions(name).map(({ type, confidence }) => [OUR_NAMES[type] ?? type, confidence]),
    );
    if (!confidence.size) return deduced;
    if (this.typing === "model")
      return [...confidence]
        .map(([type, p]) => ({ type, score: Math.log(p) }))
        .filter(({ type }) => type === "object" || kindOf(type)?.prior !== undefined);
    const weighed = deduced.map(({ type, score }) => {
      const real = kindOf(type);
      // The model knows how common each type is, and nothing of classes or of libraries that it never saw.
      // A pattern is nearly always written as a string, though runs show it compiled.
      const p =
        confidence.get(type === "str" && this.predictions(name)[0]?.type === "re.Pattern" ? "re.Pattern" : type) ??
        (score <= 2 ? 0 : type === CLASS ? 1 : 0.3);
      return { type, score: Math.log(p + UNSEEN) + DEDUCTION_WEIGHT * (score - (real?.prior ?? 0)) };
    });
    return weighed.sort((a, b) => b.score - a.score);
  }
}
