import type { Drawing, Stroke } from "../engine/drawing";

type Path = Extract<Stroke, { kind: "path" }>;
type Text = Extract<Stroke, { kind: "text" }>;

const LINE_HEIGHT = 1.25;

/** XML cannot hold control characters or half a surrogate pair, even escaped. */
const escaped = (text: string) =>
  text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ");

/** What is on the sheet after the first `count` strokes, lowest first. */
function picture(strokes: Stroke[], count: number): { background: string; marks: (Path | Text)[] } {
  let background = "#ffffff";
  const marks = new Map<number, Path | Text>();
  for (const [index, stroke] of strokes.slice(0, count).entries()) {
    if (stroke.kind === "background") background = stroke.colour || background;
    else if (stroke.kind === "erase") for (const erased of stroke.strokes) marks.delete(erased);
    else marks.set(index, stroke);
  }
  const layer = ([index, mark]: [number, Path | Text]) => (mark.kind === "path" && mark.layer) || index;
  return { background, marks: [...marks].sort((a, b) => layer(a) - layer(b)).map(([, mark]) => mark) };
}

function pathElement({ points, outline, width, fill }: Path): string {
  const paint = `stroke="${outline || "none"}" stroke-width="${width || 1}" fill="${fill || "none"}"`;
  return points.length ? `<path d="M${points.join(" ")}${fill === undefined ? "" : "Z"}" ${paint}/>` : "";
}

function textElement({ at: [x = 0, y = 0], text, colour, anchor, size, family, bold, italic }: Text): string {
  const lines = text.split("\n");
  const sides = anchor === "center" ? "" : anchor;
  const share = (start: string, end: string) => 0.5 + (Number(sides.includes(end)) - Number(sides.includes(start))) / 2;
  const top = y - share("n", "s") * lines.length * size * LINE_HEIGHT;
  const spans = lines.map(
    (line, index) => `<tspan x="${x}" y="${top + size * (0.95 + index * LINE_HEIGHT)}">${escaped(line)}</tspan>`,
  );
  const font = `font:${italic ? "italic " : ""}${bold ? "bold " : ""}${size}px ${family}`;
  const align = ["start", "middle", "end"][share("w", "e") * 2];
  return `<text style="${font};white-space:pre" text-anchor="${align}" fill="${colour || "none"}">${spans.join("")}</text>`;
}

/** The drawing as it was after its first `count` strokes. */
export function svgOf(
  { view: [x = 0, y = 0, width = 1, height = 1], strokes }: Drawing,
  count = strokes.length,
): string {
  const { background, marks } = picture(strokes, count);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}"`,
    ` stroke-linecap="round" stroke-linejoin="round" fill-rule="evenodd">`,
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${background}"/>`,
    ...marks.map((mark) => (mark.kind === "path" ? pathElement(mark) : textElement(mark))),
    "</svg>",
  ].join("");
}
