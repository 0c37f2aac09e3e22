import { isStore, statementOf, stringOf } from "../../python/nodes";
import type { Source } from "../../python/source";
import { words } from "../../python/table";
import { field, isA, type Node } from "../../python/tree";
import { isLabel, plainLabel } from "../labels";
import { wordsOf } from "../words";
import type { Datum } from "./datum";
import { type Known, type MissingName, missingNamesOf } from "./missing-name";
import { nounOf, type PlacedBlock } from "./placed-block";
import { chainOf, columnsRead, keysIn, mayChange } from "./uses";
import { valuesFor } from "./value-for";

/** In a label, these are English before they are variables. */
const ENGLISH = words("a i is of the this it my to like s t have me");
const TABLE_NAME = /^(?:df|data_?frame|frame|table|tbl|dataset)\d*(?:_|$)|_(?:df|frame|table)$/i;

const isTabular = ({ content }: PlacedBlock) => content.kind === "table" || content.kind === "csv";
const isInput = ({ isResult, content }: PlacedBlock) => !isResult && content.kind !== "text" && content.kind !== "ini";

/** Gives the post's values to the names that lack one. Each name and each block is used once. */
export class NameBinder {
  readonly #lacks: Set<MissingName>;
  readonly #taken = new Set<PlacedBlock>();

  constructor(
    private readonly placedBlocks: PlacedBlock[],
    private readonly source: Source,
    private readonly known: Known,
  ) {
    this.#lacks = new Set(missingNamesOf(source, known));
  }

  /** By the name that stands above a block. */
  byName(placedBlocks: PlacedBlock[]): Datum[] {
    return placedBlocks.flatMap((placed) => {
      const { echo, isResult, block } = placed;
      const lacks = [...this.#lacks];
      if (echo)
        return echo.shows === "dtypes"
          ? []
          : this.#bind(
              lacks.find(({ reads }) => reads.includes(echo.name)),
              placed,
              true,
            );
      if (isResult || !isLabel(block.label)) return [];
      const said = wordsOf(plainLabel(block.label));
      const lastSaid = (test: (lack: MissingName) => boolean) =>
        said.flatMap((word) => lacks.filter((lack) => lack.name === word && test(lack))).at(-1);
      const marked = lastSaid(
        ({ name }) =>
          (said[0] === name && said.length <= 2) || ["`", "“"].some((mark) => block.label.includes(mark + name)),
      );
      const lack = marked ?? lastSaid(({ name, isProvided }) => !isProvided && !ENGLISH.includes(name));
      const isSure =
        lack !== undefined && (lack === marked || TABLE_NAME.test(lack.name) || this.#fit(lack, placed) >= 1);
      return this.#bind(lack, placed, isSure);
    });
  }

  /** By the columns or keys that the code reads, from a name for which they fit at least this well. */
  byKeys(placedBlocks: PlacedBlock[], least: number): Datum[] {
    const lacks = [...this.#lacks].filter(({ isProvided }) => !isProvided);
    const pairs = placedBlocks
      .filter(isInput)
      .flatMap((placed) => lacks.map((lack) => ({ placed, lack, fit: this.#fit(lack, placed) })));
    const fitting = pairs.filter(({ fit }) => fit >= least).sort((a, b) => b.fit - a.fit);
    return fitting.flatMap(({ placed, lack, fit }) => this.#bind(lack, placed, fit >= 1));
  }

  /** To a name that is first read below the block, where there is little else that it could be. */
  byElimination(placedBlocks: PlacedBlock[]): Datum[] {
    return placedBlocks.filter(isInput).flatMap((placed) => {
      const said = wordsOf(placed.block.label);
      const below = [...this.#lacks].filter(({ reads }) => reads.every(({ line }) => line > placed.at));
      const isData = ({ name, isText, isCollection }: MissingName) =>
        isText || isCollection || !this.known.isImportable(name);
      const suited = below
        .filter(isData)
        .filter(({ name, isProvided }) => said.includes(name) || (!isProvided && !placed.block.inComment));
      const texts = suited.filter(({ isText }) => isText);
      const lack =
        suited.find(({ name }) => said.includes(name)) ??
        suited.find(({ name }) => isTabular(placed) && TABLE_NAME.test(name)) ??
        [texts, suited.filter(({ isCollection }) => isCollection), suited].find(({ length }) => length === 1)?.[0];
      return this.#bind(lack, placed, false);
    });
  }

  #bind(lack: MissingName | undefined, placed: PlacedBlock, isSure: boolean): Datum[] {
    if (!lack || !this.#lacks.has(lack) || this.#taken.has(placed) || this.#isChangedAbove(lack, placed)) return [];
    const readings = valuesFor(lack, placed, this.placedBlocks, this.source, this.known);
    if (readings.length === 0) return [];
    this.#lacks.delete(lack);
    this.#taken.add(placed);
    const { block, echo } = placed;
    const isPart = echo?.shows === "part" || block.label.includes("head(") || readings[0]?.cut;
    return [{ role: "name", name: lack.name, readings, block, noun: nounOf(placed), isSure, isPart }];
  }

  /** What a block shows then is a result of the code. */
  #isChangedAbove({ reads }: MissingName, placed: PlacedBlock): boolean {
    const isAnswered = (node: Node) => this.placedBlocks.some(({ answers }) => answers === statementOf(node));
    // A table that lacks the column which the code adds is the one from before.
    const addsColumn = ({ parent }: Node) => {
      const column = parent && isStore(parent) ? stringOf(field(parent, "subscript")) : undefined;
      return column !== undefined && isTabular(placed) && !placed.keys.has(column);
    };
    return reads.some((read) => read.line <= placed.at && mayChange(read, isAnswered) && !addsColumn(read));
  }

  /** How many of the block's keys the code reads from the name. Under 1 when they are only nearby, or some are not there. */
  #fit({ reads, isText }: MissingName, placed: PlacedBlock): number {
    const shared = (nodes: Node[]) => [...keysIn([...new Set(nodes)])].filter((key) => placed.keys.has(key)).length;
    const own = shared(reads.map(chainOf));
    if (own > 0) return columnsRead(reads).every((key) => placed.keys.has(key)) ? own : own / (own + 1);
    const isPassedOn = reads.some((read) =>
      isA(read.parent, "argument_list", "keyword_argument", "for_statement", "for_in_clause"),
    );
    const near = isPassedOn ? shared(isTabular(placed) ? reads.map(statementOf) : [this.source.tree]) : 0;
    return near / (near + 1) / (isText ? 1 : 2);
  }
}
