import { statementOf } from "../../python/nodes";
import type { Source } from "../../python/source";
import { words } from "../../python/table";
import { isA } from "../../python/tree";
import { isLabel, plainLabel } from "../labels";
import { wordsOf } from "../words";
import type { Datum } from "./datum";
import { type Exhibit, nounOf } from "./exhibit";
import { type Known, type Lack, lacksOf } from "./lack";
import { chainOf, columnsRead, keysIn, mayChange } from "./uses";
import { valuesFor } from "./value-for";

/** In a label, these are English before they are variables. */
const ENGLISH = words("a i is of the this it my to like s t have me");
const TABLE_NAME = /^(?:df|data_?frame|frame|table|tbl|dataset)\d*(?:_|$)|_(?:df|frame|table)$/i;

const isTabular = ({ content }: Exhibit) => content.kind === "table" || content.kind === "csv";
const isInput = ({ isResult, content }: Exhibit) => !isResult && content.kind !== "text" && content.kind !== "ini";

/** Gives the post's values to the names that lack one. Each name and each block is used once. */
export class NameBinder {
  readonly #lacks: Set<Lack>;
  readonly #taken = new Set<Exhibit>();

  constructor(
    private readonly exhibits: Exhibit[],
    private readonly source: Source,
    private readonly known: Known,
  ) {
    this.#lacks = new Set(lacksOf(source, known));
  }

  /** By the name that stands above a block. */
  byName(exhibits: Exhibit[]): Datum[] {
    return exhibits.flatMap((exhibit) => {
      const { echo, isResult, block } = exhibit;
      const lacks = [...this.#lacks];
      if (echo)
        return echo.shows === "dtypes"
          ? []
          : this.#bind(
              lacks.find(({ reads }) => reads.includes(echo.name)),
              exhibit,
              true,
            );
      if (isResult || !isLabel(block.label)) return [];
      const said = wordsOf(plainLabel(block.label));
      const lastSaid = (test: (lack: Lack) => boolean) =>
        said.flatMap((word) => lacks.filter((lack) => lack.name === word && test(lack))).at(-1);
      const marked = lastSaid(
        ({ name }) =>
          (said[0] === name && said.length <= 2) || ["`", "“"].some((mark) => block.label.includes(mark + name)),
      );
      const lack = marked ?? lastSaid(({ name, isProvided }) => !isProvided && !ENGLISH.includes(name));
      const isSure =
        lack !== undefined && (lack === marked || TABLE_NAME.test(lack.name) || this.#fit(lack, exhibit) >= 1);
      return this.#bind(lack, exhibit, isSure);
    });
  }

  /** By the columns or keys that the code reads, from a name for which they fit at least this well. */
  byKeys(exhibits: Exhibit[], least: number): Datum[] {
    const lacks = [...this.#lacks].filter(({ isProvided }) => !isProvided);
    const pairs = exhibits
      .filter(isInput)
      .flatMap((exhibit) => lacks.map((lack) => ({ exhibit, lack, fit: this.#fit(lack, exhibit) })));
    const fitting = pairs.filter(({ fit }) => fit >= least).sort((a, b) => b.fit - a.fit);
    return fitting.flatMap(({ exhibit, lack, fit }) => this.#bind(lack, exhibit, fit >= 1));
  }

  /** To a name that is first read below the block, where there is little else that it could be. */
  byElimination(exhibits: Exhibit[]): Datum[] {
    return exhibits.filter(isInput).flatMap((exhibit) => {
      const said = wordsOf(exhibit.block.label);
      const below = [...this.#lacks].filter(({ reads }) => reads.every(({ line }) => line > exhibit.at));
      const suited = below.filter(
        ({ name, isProvided }) => said.includes(name) || (!isProvided && !exhibit.block.inComment),
      );
      const texts = suited.filter(({ isText }) => isText);
      const lack =
        suited.find(({ name }) => said.includes(name)) ??
        suited.find(({ name }) => isTabular(exhibit) && TABLE_NAME.test(name)) ??
        [texts, suited].find(({ length }) => length === 1)?.[0];
      return this.#bind(lack, exhibit, false);
    });
  }

  #bind(lack: Lack | undefined, exhibit: Exhibit, isSure: boolean): Datum[] {
    if (!lack || !this.#lacks.has(lack) || this.#taken.has(exhibit) || this.#isChangedAbove(lack, exhibit)) return [];
    const readings = valuesFor(lack, exhibit, this.exhibits, this.source, this.known);
    if (readings.length === 0) return [];
    this.#lacks.delete(lack);
    this.#taken.add(exhibit);
    const { block, echo } = exhibit;
    const isPart = echo?.shows === "part" || block.label.includes("head(") || readings[0]?.cut;
    return [{ role: "name", name: lack.name, readings, block, noun: nounOf(exhibit), isSure, isPart }];
  }

  /** What a block shows then is a result of the code. */
  #isChangedAbove({ reads }: Lack, { at }: Exhibit): boolean {
    const isAnswered = (node: Lack["reads"][number]) =>
      this.exhibits.some(({ answers }) => answers === statementOf(node));
    return reads.some((read) => read.line <= at && mayChange(read, isAnswered));
  }

  /** How many of the block's keys the code reads from the name. Under 1 when they are only nearby, or some are not there. */
  #fit({ reads, isText }: Lack, exhibit: Exhibit): number {
    const shared = (nodes: Lack["reads"]) =>
      [...keysIn([...new Set(nodes)])].filter((key) => exhibit.keys.has(key)).length;
    const own = shared(reads.map(chainOf));
    if (own > 0) return columnsRead(reads).every((key) => exhibit.keys.has(key)) ? own : own / (own + 1);
    const isPassedOn = reads.some((read) =>
      isA(read.parent, "argument_list", "keyword_argument", "for_statement", "for_in_clause"),
    );
    const near = isPassedOn ? shared(isTabular(exhibit) ? reads.map(statementOf) : [this.source.tree]) : 0;
    return near / (near + 1) / (isText ? 1 : 2);
  }
}
