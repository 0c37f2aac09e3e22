// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position
import { useMemo, useState } from "react";
import type { OutputItem } from "../../engine/runner";
import { count } from "../text";

// Laying out a megabyte of text would freeze the page, so the middle waits for a click.
const MOST_CHARACTERS = 12_000;
const MOST_ITEMS = 400;

type Text = Extract<OutputItem, { kind: "stdout" | "stderr" | "input" }>;
type Block = Exclude<OutputItem, Text> | { kind: "console"; parts: Text[] };

function isText(item: OutputItem): item is Text {
  return item.kind === "stdout" || item.kind === "stderr" || item.kind === "input";
}

/** Joins neighbouring text, so that a prompt and its answer share a line. */
function blocksOf(items: OutputItem[]): Block[] {
  const blocks: Block[] = [];
  for (const item of items) {
    const last = blocks.at(-1);
    if (!isText(item)) blocks.push(item);
    else if (last?.kind !== "console") blocks.push({ kind: "console", parts: [{ ...item }] });
    else {
      const part = last.parts.at(-1);
      if (part?.kind === item.kind) part.text += item.text;
      else last.parts.push({ ...item });
    }
  }
  return blocks;
}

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

function drawParts(parts: Text[]) {
  return parts.map(({ kind, text }, index) => (
    <span key={index} className={kind} title={kind === "input" ? "Typed as input" : undefined}>
      <LongText text={text} />
    </span>
  ));
}

function Table({ columns, rows, totalRows }: Extract<OutputItem, { kind: "table" }>) {
  return (
    <table className="frame">
      {totalRows > rows.length && <caption>{`${rows.length} of ${count(totalRows, "row")}`}</caption>}
      <thead>
        <tr>{columns.map((name, index) => (name ? <th key={index}>{name}</th> : <td key={index} />))}</tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function OutputBlock({ block }: { block: Block }) {
  switch (block.kind) {
    case "console":
      return (
        <pre>
          <Folded whole={block.parts} most={MOST_ITEMS} noun="piece" draw={drawParts} />
        </pre>
      );
    case "cut":
      return <p className="cut">Too much output: {count(block.omitted, "character")} left out here.</p>;
    case "value":
      return (
        <pre className="bare-value" data-label={`line ${block.line}`}>
          <LongText text={block.text} />
        </pre>
      );
    case "table":
      return <Table {...block} />;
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
