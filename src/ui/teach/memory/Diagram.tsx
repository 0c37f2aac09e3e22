// The boxes are lists and tables with all their facts in words, so a screen reader loses nothing with the arrows.

import { type CSSProperties, useId, useMemo, useState } from "react";
import type { Recording } from "../../../engine/recording";
import type { LineOf } from "../../../engine/renumber";
import { count } from "../../text";
import { arrowsOf } from "./arrows";
import { type Drawing, FrameView, ObjectView } from "./BoxViews";
import { HEAD, ROW, STRIP_ROW } from "./boxes";
import { Canvas, useRoom } from "./Canvas";
import { type Changes, frameKey, slotKey } from "./changes";
import { type Layout, layOut } from "./layout";
import { FOLDED, type Link, type Scene, sceneAt } from "./scene";

const ownerOf = ({ from }: Link) => ("box" in from ? from.box.object.id : frameKey(from.frame.frame.call));

function Arrows({
  scene,
  layout,
  changes,
  pointed,
}: {
  scene: Scene;
  layout: Layout;
  changes: Changes;
  pointed: number | null;
}) {
  const arrows = useMemo(() => arrowsOf(scene, layout), [scene, layout]);
  const marker = useId();
  const toneOf = (link: Link) => {
    if (pointed !== null) return link.to === pointed ? "pointed" : "faint";
    return changes.slots.has(slotKey(ownerOf(link), link.name)) ? "changed" : "usual";
  };
  return (
    <svg className="arrows" width={layout.width} height={layout.height} aria-hidden="true">
      {["usual", "changed", "pointed", "faint"].map((tone) => (
        <marker
          key={tone}
          id={marker + tone}
          className={tone}
          markerUnits="userSpaceOnUse"
          markerWidth="8"
          markerHeight="8"
          refX="7.5"
          refY="4"
          orient="auto"
        >
          <path d="M0,0.5 L8,4 L0,7.5z" />
        </marker>
      ))}
      {arrows.map(({ link, start, path }) => (
        <g key={`${ownerOf(link)} ${link.row}`} className={`arrow ${toneOf(link)}`}>
          <circle cx={start[0]} cy={start[1]} r="3" />
          <path d={path} markerEnd={`url(#${marker}${toneOf(link)})`} />
        </g>
      ))}
    </svg>
  );
}

interface Props {
  recording: Recording;
  index: number;
  changes: Changes;
  lineOf: LineOf;
  /** The names that we supplied. */
  supplied: ReadonlySet<string>;
  /** Take only the width that it needs, to leave room for another picture. */
  snug: boolean;
}

export function Diagram({ recording, index, changes, lineOf, supplied, snug }: Props) {
  const room = useRoom();
  const [unfolded, setUnfolded] = useState(FOLDED);
  const [pointed, point] = useState<number | null>(null);
  const layout = useMemo(() => layOut(recording, unfolded, room.across), [recording, unfolded, room.across]);
  const step = recording.steps[index];
  const scene = useMemo(
    () => step && sceneAt(recording, layout.boxes, step, unfolded),
    [recording, layout, step, unfolded],
  );
  if (!step || !scene) return null;

  const drawing: Drawing = {
    scene,
    changes,
    lineOf,
    supplied,
    pointed: pointed !== null && scene.boxes.has(pointed) ? pointed : null,
    point,
    unfolded,
    unfold: (change) => setUnfolded({ ...unfolded, ...change }),
  };
  const { frames, hidden } = scene;
  const innermost = frames.at(-1);
  const changed =
    changes.object !== undefined && scene.boxes.has(changes.object) ? layout.places.get(changes.object) : undefined;
  const sizes = { "--row": `${ROW}px`, "--head": `${HEAD}px`, "--strip-row": `${STRIP_ROW}px` } as CSSProperties;
  const views = frames.map((box) => (
    <FrameView
      key={box.frame.call}
      box={box}
      call={recording.calls[box.frame.call]}
      event={box === innermost ? step.event : null}
      columns={layout.frames}
      drawing={drawing}
    />
  ));
  return (
    <Canvas
      label="Memory"
      room={room}
      size={layout}
      follow={changed ?? (innermost && { ...innermost, x: 0, width: layout.frames.width })}
      snug={snug}
    >
      <div className="memory" style={sizes}>
        <ol aria-label="Call stack">
          {views[0]}
          {hidden.count > 0 && (
            <li className="hidden-calls" style={{ top: hidden.y, width: layout.frames.width }}>
              {hidden.recorded ? (
                <button type="button" className="link" onClick={() => drawing.unfold({ calls: true })}>
                  {count(hidden.count, "more call")}
                </button>
              ) : (
                count(hidden.count, "more call")
              )}
            </li>
          )}
          {views.slice(1)}
        </ol>
        {scene.boxes.size > 0 && (
          <ul aria-label="Objects">
            {[...scene.boxes]
              .sort(([a], [b]) => a - b)
              .map(([id, box]) => (
                <ObjectView key={id} box={box} place={layout.places.get(id)} drawing={drawing} />
              ))}
          </ul>
        )}
        <Arrows scene={scene} layout={layout} changes={changes} pointed={drawing.pointed} />
      </div>
    </Canvas>
  );
}
