// What is in the picture at one step: the frames, and the objects that they reach.

import type { Cell, RecordedStep, Recording, StackFrame } from "../../../engine/recording";
import { type Box, HEAD, isGap, isReference, ROW, type Slot } from "./boxes";

const MOST_FRAMES = 7;
const MOST_OBJECTS = 30;
const FRAME_GAP = 10;
/** Room above the first boxes for an arrow to pass. */
export const TOP = 24;

/** What the user has unfolded. */
export interface Unfolded {
  calls: boolean;
  distant: boolean;
  objects: ReadonlySet<number>;
}

export const FOLDED: Unfolded = { calls: false, distant: false, objects: new Set() };

export interface FrameBox {
  frame: StackFrame;
  slots: Slot[];
  /** The last of the slots is what the call gives back. */
  result: "returns" | "yields" | null;
  y: number;
  height: number;
}

/** A reference, from a row of a frame (by its call) or of an object. */
export interface Link {
  from: { frame: FrameBox } | { box: Box };
  row: number;
  name: string;
  to: number;
}

export interface Scene {
  /** Outermost first. */
  frames: FrameBox[];
  /** The calls between the first frame and the second that are not drawn. */
  hidden: { count: number; y: number; recorded: boolean };
  /** By id, nearest to the innermost frame first. */
  boxes: Map<number, Box>;
  /** Those of frames come first, outermost first. */
  links: Link[];
  /** Every object of the step, drawn or not. */
  heap: Map<number, Box>;
}

function frameBoxes({ frames }: Recording, step: RecordedStep, unfolded: Unfolded) {
  const folds = !unfolded.calls && step.depth > MOST_FRAMES;
  const stack = folds ? [step.stack[0], ...step.stack.slice(2 - MOST_FRAMES)] : step.stack;
  const hidden = { count: step.depth - stack.length, y: 0, recorded: folds };
  let y = TOP;
  const boxes = stack.flatMap((index, level): FrameBox[] => {
    const frame = frames[index ?? -1];
    if (!frame) return [];
    const slots = frame.variables.map(([name, value]) => ({ name, value }));
    const gives = level === stack.length - 1 && (step.event === "return" || step.event === "yield");
    const result = gives ? (step.event === "return" ? "returns" : "yields") : null;
    if (result) slots.push({ name: result, value: step.value as Cell });
    const notes = Number(frame.defined.length > 0) + Number(frame.omitted > 0);
    const box = { frame, slots, result, y, height: HEAD + Math.max(1, slots.length + notes) * ROW } as const;
    y += box.height + FRAME_GAP;
    if (level === 0 && hidden.count > 0) {
      hidden.y = y;
      y += HEAD + FRAME_GAP;
    }
    return [box];
  });
  return { frames: boxes, hidden };
}

function linksFrom(from: Link["from"]): Link[] {
  const { slots } = "frame" in from ? from.frame : from.box;
  return slots.flatMap((slot, row) =>
    !isGap(slot) && isReference(slot.value) ? [{ from, row, name: slot.name, to: slot.value }] : [],
  );
}

export function sceneAt(recording: Recording, all: Box[], step: RecordedStep, unfolded: Unfolded): Scene {
  const heap = new Map<number, Box>();
  for (const index of step.heap) if (all[index]) heap.set(all[index].object.id, all[index]);
  const { frames, hidden } = frameBoxes(recording, step, unfolded);
  const fromFrames = frames.map((frame) => linksFrom({ frame }));
  const links = fromFrames.flat();
  const waiting = fromFrames.toReversed().flat();
  const boxes = new Map<number, Box>();
  for (const { to } of waiting) {
    const box = heap.get(to);
    if (!box || boxes.has(to) || (boxes.size >= MOST_OBJECTS && !unfolded.distant)) continue;
    boxes.set(to, box);
    const onward = linksFrom({ box });
    links.push(...onward);
    waiting.push(...onward);
  }
  return { frames, hidden, boxes, heap, links: links.filter(({ to }) => boxes.has(to)) };
}
