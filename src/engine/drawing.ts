/** Coordinates are pixels, with y growing downwards. A colour is `#rrggbb`, or empty for none. */
export type Stroke =
  /** `points` is x, y, x, y… With `fill` the path is closed. `layer` is its place in the pile; by default, its index. */
  | { kind: "path"; points: number[]; outline: string; width: number; fill?: string; layer?: number }
  | {
      kind: "text";
      at: number[];
      text: string;
      colour: string;
      /** The point of the text's box that lies at `at`: "center", or a compass point such as "sw". */
      anchor: string;
      size: number;
      family: "sans-serif" | "serif" | "monospace";
      bold: boolean;
      italic: boolean;
    }
  | { kind: "background"; colour: string }
  /** Takes away earlier strokes, by index. */
  | { kind: "erase"; strokes: number[] };

/** What turtles drew, or a sketch of a tkinter window. The first so many strokes are the picture at that moment. */
export interface Drawing {
  kind: "drawing";
  of: "turtle" | "window";
  title: string;
  /** Left, top, width and height. */
  view: number[];
  strokes: Stroke[];
}
