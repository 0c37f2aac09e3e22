// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position

import { type CSSProperties, useMemo, useState } from "react";
import type { OutputItem } from "../../engine/runner";
import { type Block, blocksOf, type Look, type TextRun } from "../../session/terminal";
import { Query } from "../libraries/Query";
import { DataTable } from "../parts/DataTable";
import { count } from "../text";
import { DrawingImage } from "./DrawingImage";

// Laying out a megabyte of text would freeze the page, so the middle waits for a click.
const MOST_CHARACTERS = 12_000;
const MOST_ITEMS = 400;
const FROM_STAND_IN = "This came from a stand-in, and means nothing";

/** Text in columns, such as a printed table, scrolls sideways: wrapped, it would be unreadable. */
const IN_COLUMNS = /\S(?: {2,}|\t| \| )\S.*\n.*\S(?: {2,}|\t| \| )\S/;
const layoutOf = (text: string) => (IN_COLUMNS.test(text.slice(0, 2000)) ? "in-columns" : "");

function Folded<T extends { length: number; slice(from: number, to?: number): T }>(props: {
  whole: T;
  most: number;
  noun: string;
  draw(part: T): React.ReactNode;
}) {
  const { whole, most, noun, draw } = props;
  const [open, setOpen] = useState(false);
  if (open || whole.length <= most) return draw(whole);
  return (
    <>
      {draw(whole.slice(0, most / 2))}
      <button type="button" className="link fold" onClick={() => setOpen(true)}>
        Show {count(whole.length - most, `more ${noun}`)}
      </button>
      {draw(whole.slice(-most / 2))}
    </>
  );
}

export function LongText({ text }: { text: string }) {
  return <Folded whole={text} most={MOST_CHARACTERS} noun="character" draw={(part) => part} />;
}

function classesOf({ kind, colour, background, decorations = [], standIn }: Look): string {
  const marks = [...decorations, colour && "colour", background && "background"].filter(Boolean);
  return [kind, ...(standIn ? ["from-stand-in"] : []), ...marks.map((mark) => `ansi-${mark}`)].join(" ");
}

function drawRuns(runs: TextRun[]) {
  return runs.map(({ text, look }, index) => (
    <span
      key={index}
      className={classesOf(look)}
      style={{ "--colour": look.colour, "--background": look.background } as CSSProperties}
      title={look.kind === "input" ? "Typed as input" : look.standIn && FROM_STAND_IN}
    >
      <LongText text={text} />
    </span>
  ));
}

function OutputBlock({ block }: { block: Block }) {
  switch (block.kind) {
    case "console":
      return (
        <pre className={layoutOf(block.runs.map(({ text }) => text).join(""))}>
          <Folded whole={block.runs} most={MOST_ITEMS} noun="piece" draw={drawRuns} />
        </pre>
      );
    case "cut":
      return <p className="cut">Too much output: {count(block.omitted, "character")} left out here.</p>;
    case "value":
      return (
        <pre
          className={`bare-value ${layoutOf(block.text)} ${block.standIn ? "from-stand-in" : ""}`}
          title={block.standIn && FROM_STAND_IN}
          data-label={block.line ? `line ${block.line}` : "returned"}
        >
          <LongText text={block.text} />
        </pre>
      );
    case "table":
      return <DataTable columns={block.columns} rows={block.rows} total={block.totalRows} />;
    case "drawing":
      return <DrawingImage drawing={block} />;
    case "query":
      return <Query {...block} />;
    case "image":
      return (
        <img
          src={`data:image/png;base64,${block.png}`}
          alt={block.line ? `Figure from line ${block.line}` : "Figure"}
        />
      );
  }
}

export function Output({ items }: { items: OutputItem[] }) {
  const blocks = useMemo(() => blocksOf(items), [items]);
  const draw = (part: Block[]) => part.map((block, index) => <OutputBlock key={index} block={block} />);
  return (
    <div className="output">
      <Folded whole={blocks} most={MOST_ITEMS} noun="item" draw={draw} />
    </div>
  );
}
