import { useMemo } from "react";
import { type Call, innermostFrame, type Recording } from "../../../engine/recording";
import { count } from "../../text";
import { Canvas, useRoom } from "./Canvas";
import { type CallNode, callTree, NODE_HEIGHT } from "./call-tree";

const ENDINGS = {
  return: { sign: "→", words: "returned" },
  yield: { sign: "→", words: "yielded" },
  wait: { sign: "…", words: "waited" },
  raise: { sign: "✕", words: "raised" },
};

function edge({ x, y, parent }: CallNode): string {
  if (!parent) return "";
  const [top, middle] = [parent.y + NODE_HEIGHT, (parent.y + NODE_HEIGHT + y) / 2];
  return `M${parent.x},${top} C${parent.x},${middle} ${x},${middle} ${x},${y}`;
}

function endingAt({ ending, last }: Call, index: number) {
  return ending && last !== null && last <= index ? ENDINGS[ending] : null;
}

interface Props {
  recording: Recording;
  index: number;
  goTo(index: number): void;
}

/** The calls made so far. Those still to come have their places kept, so that the tree grows without moving. */
export function CallTree({ recording, index, goTo }: Props) {
  const { first, calls } = recording;
  const room = useRoom();
  const current = innermostFrame(recording, index)?.call ?? 0;
  const active = useMemo(() => {
    const path = new Set<number>();
    for (let at: number | null = current; at !== null && !path.has(at); at = calls[at]?.parent ?? null) path.add(at);
    return path;
  }, [calls, current]);
  const tree = useMemo(() => callTree(calls, active, index), [calls, active, index]);
  const made = tree.nodes.filter(({ call }) => call.first <= index);
  const here = made.find((node) => node.index === current);
  return (
    <Canvas
      label="Calls"
      room={room}
      size={tree}
      centred
      follow={here && { ...here, x: here.x - here.width / 2, height: NODE_HEIGHT }}
    >
      <svg className="call-edges" width={tree.width} height={tree.height} aria-hidden="true">
        {made.map((node) => (
          <path key={node.index} d={edge(node)} className={active.has(node.index) ? "active" : undefined} />
        ))}
      </svg>
      <ol aria-label="Call tree">
        {made.map(({ index: id, call, label, parent, x, y, width, folded, earlier }) => {
          const ending = call.name ? endingAt(call, index) : null;
          const state = ending ? (call.ending === "raise" ? "failed" : "ended") : "running";
          const before =
            id === 0 && first > 0
              ? `from step ${(first + 1).toLocaleString("en")} on`
              : earlier > 0 && count(earlier, "earlier call");
          const said = [
            label,
            ending && `${ending.words} ${call.result}`,
            folded > 0 && `after ${count(folded, "call")}`,
            before,
            parent?.call.name && `(called by ${parent.label})`,
          ];
          return (
            <li key={id}>
              <button
                type="button"
                className={`call ${state}`}
                style={{ left: x - width / 2, top: y, width, height: NODE_HEIGHT }}
                aria-current={id === current}
                aria-label={said.filter(Boolean).join(" ")}
                title="Go to the start of this call"
                onClick={() => goTo(call.first)}
              >
                <span>{label}</span>
                {ending && (
                  <span className="call-result">
                    {ending.sign} {call.result}
                  </span>
                )}
                {before && <span className="call-before">{before}</span>}
                {folded > 0 && <span className="call-folded">via {count(folded, "call")}</span>}
              </button>
            </li>
          );
        })}
      </ol>
    </Canvas>
  );
}
