import { useMemo } from "react";
import type { Drawing } from "../../engine/drawing";
import { svgOf } from "../../session/drawing-svg";
import "./drawing.css";

/** With `upTo`, the drawing as it was after that many strokes. */
export function DrawingImage({ drawing, upTo }: { drawing: Drawing; upTo?: number }) {
  const source = useMemo(() => `data:image/svg+xml,${encodeURIComponent(svgOf(drawing, upTo))}`, [drawing, upTo]);
  const isWindow = drawing.of === "window";
  return (
    <figure className="drawing">
      {(isWindow || drawing.title) && (
        <figcaption>
          {drawing.title}
          {isWindow && <span>a sketch</span>}
        </figcaption>
      )}
      <img src={source} alt={isWindow ? "A sketch of the program's window" : "What the turtle drew"} />
    </figure>
  );
}
