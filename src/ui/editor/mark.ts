import type { Span } from "../../python/span";

/** Something drawn on the snippet. The class names are in styles/editor.css. */
export type Mark =
  | { kind: "gutter"; line: number; className: string; tooltip: string }
  | { kind: "line"; line: number; className: string }
  | { kind: "value"; line: number; text: string; className?: string }
  | { kind: "span"; span: Span; className: string; tooltip: string };
