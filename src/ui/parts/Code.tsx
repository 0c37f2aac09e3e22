// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position

import { useEffect, useMemo, useRef, useState } from "react";
import type { Span } from "../../python/span";
import { reveal } from "../shell/reveal";
import { count } from "../text";
import { cut, highlight, type Token } from "./highlight";

const LINES_AT_FIRST = 1500;

interface Props {
  code: string;
  /** The number of the first line. */
  firstLine?: number;
  /** Marked as the place of an error. */
  failing?: Span | null;
  lineClass?(line: number): string | undefined;
  /** A line to keep in view. */
  follow?: number;
}

function Tokens({ tokens }: { tokens: Token[] }) {
  return tokens.map(({ text, kind }, index) =>
    kind ? (
      <span key={index} className={`token-${kind}`}>
        {text}
      </span>
    ) : (
      text
    ),
  );
}

function FailingLine({ tokens, line, span }: { tokens: Token[]; line: number; span: Span }) {
  const from = line === span.line ? span.column : 0;
  const [before, inside, after] = cut(tokens, from, line === span.endLine ? span.endColumn : Infinity);
  return (
    <>
      <Tokens tokens={before} />
      <mark className="failing-span">
        <Tokens tokens={inside} />
      </mark>
      <Tokens tokens={after} />
    </>
  );
}

/** Read-only Python with line numbers, which a selection leaves out. */
export function Code({ code, firstLine = 1, failing, lineClass, follow }: Props) {
  const lines = useMemo(() => highlight(code.replace(/\n$/, "")), [code]);
  const [whole, setWhole] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (follow) reveal(box.current?.children[follow - firstLine]);
  }, [follow, firstLine]);

  const shown = whole ? lines : lines.slice(0, LINES_AT_FIRST);
  return (
    <div className="code" ref={box}>
      {shown.map((tokens, index) => {
        const line = firstLine + index;
        const fails = failing && line >= failing.line && line <= failing.endLine;
        return (
          <div
            key={line}
            className={`code-line ${fails ? "failing-line" : (lineClass?.(line) ?? "")}`}
            data-line={line}
          >
            <span>
              {fails ? <FailingLine tokens={tokens} line={line} span={failing} /> : <Tokens tokens={tokens} />}
              {"\n"}
            </span>
          </div>
        );
      })}
      {shown.length < lines.length && (
        <button type="button" className="link" onClick={() => setWhole(true)}>
          Show all {count(lines.length, "line")}
        </button>
      )}
    </div>
  );
}
