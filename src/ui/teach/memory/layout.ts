// Gives each object one place for its whole life, so that nothing moves from step to step.
//
// A graph library lays out each picture afresh, or all of them at once with holes for what is not there. The whole
// recording is known here, so two objects may share a place if they never exist together.

import type { Recording } from "../../../engine/recording";
import { type Box, boxesOf, frameColumns, largest, ROW } from "./boxes";
import { type Link, type Scene, sceneAt, TOP, type Unfolded } from "./scene";

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The most room that an object ever needs, and the steps between which it needs it. */
interface Plot extends Rectangle {
  first: number;
  last: number;
  /** The level of the highest variable that ever points to it. */
  level: number;
}

export interface Layout {
  boxes: Box[];
  frames: { names: number; width: number };
  places: Map<number, Rectangle>;
  width: number;
  height: number;
}

const FRAMES_GAP = 64;
/** How far below its variable an object may go before a place further right is tried. */
const MOST_DROP = 240;
const COLUMN_GAP = 38;
const ROW_GAP = 26;

/** Fields that point back the way they came, and so do not give a structure its shape. */
const BACKWARD = /^\W*_*(prev|parent|back|owner|shares data)/;

const parentOf = ({ from }: Link) => ("box" in from ? from.box.object.id : null);

function plotsFor(scenes: Scene[]): Map<number, Plot> {
  const plots = new Map<number, Plot>();
  for (const [at, { boxes, links }] of scenes.entries()) {
    for (const [id, { width, height }] of boxes) {
      const plot = plots.get(id) ?? { x: 0, y: 0, width, height, first: at, last: at, level: Number.POSITIVE_INFINITY };
      Object.assign(plot, { width: Math.max(plot.width, width), height: Math.max(plot.height, height), last: at });
      plots.set(id, plot);
    }
    for (const { from, row, to } of links) {
      const plot = plots.get(to);
      if (plot && "frame" in from) plot.level = Math.min(plot.level, from.frame.y + row * ROW);
    }
  }
  return plots;
}

/** A forest of the scene's objects. Its roots are what only variables point to, or where a cycle is entered. */
function forestOf({ links }: Scene): { roots: Link[]; children: Map<number, number[]> } {
  const inner = links.filter((link) => parentOf(link) !== null && parentOf(link) !== link.to);
  const onward = inner.filter(({ name }) => !BACKWARD.test(name));
  const held = new Set(onward.map(({ to }) => to));
  const entrances = links.filter((link) => parentOf(link) === null);
  const roots: Link[] = [];
  const children = new Map<number, number[]>();
  for (const link of entrances.toSorted((a, b) => Number(held.has(a.to)) - Number(held.has(b.to)))) {
    if (children.has(link.to)) continue;
    roots.push(link);
    children.set(link.to, []);
    const waiting = [link.to];
    for (const followed of [onward, inner]) {
      for (const id of waiting) {
        for (const next of followed) {
          if (parentOf(next) !== id || children.has(next.to)) continue;
          children.get(id)?.push(next.to);
          children.set(next.to, []);
          waiting.push(next.to);
        }
      }
    }
  }
  return { roots: roots.toSorted((a, b) => links.indexOf(a) - links.indexOf(b)), children };
}

/** The highest place, from `y` down, that no object of the same time takes. */
function freeY(plot: Plot, placed: Iterable<Plot>): number {
  const inTheWay = [...placed].filter(
    (other) =>
      other.first <= plot.last &&
      plot.first <= other.last &&
      other.x < plot.x + plot.width + COLUMN_GAP &&
      plot.x < other.x + other.width + COLUMN_GAP,
  );
  let { y } = plot;
  for (const other of inTheWay.sort((a, b) => a.y - b.y)) {
    if (other.y < y + plot.height + ROW_GAP) y = Math.max(y, other.y + other.height + ROW_GAP);
  }
  return y;
}

/** `room` is the width past which a chain of objects goes on in a new row. */
export function layOut(recording: Recording, unfolded: Unfolded, room: number): Layout {
  const boxes = boxesOf(recording, unfolded.objects);
  const frames = frameColumns(recording);
  const scenes = recording.steps.map((step) => sceneAt(recording, boxes, step, unfolded));
  const plots = plotsFor(scenes);
  const places = new Map<number, Plot>();

  function place(id: number, x: number, y: number): Plot {
    const plot = plots.get(id) as Plot;
    if (places.has(id)) return plot;
    Object.assign(plot, { x, y });
    plot.y = freeY(plot, places.values());
    places.set(id, plot);
    return plot;
  }

  function placeScene(scene: Scene): void {
    const { roots, children } = forestOf(scene);
    const titleOf = (id: number) => scene.boxes.get(id)?.object.title;
    function placeChildren(id: number, parent: Plot, chainStart: number): void {
      const below = children.get(id) ?? [];
      for (const child of below) {
        const x = parent.x + parent.width + COLUMN_GAP;
        const chained = below.length === 1 && titleOf(child) === titleOf(id);
        const wraps = chained && chainStart < parent.x && x + (plots.get(child)?.width ?? 0) > room;
        const plot = wraps
          ? place(child, chainStart, parent.y + parent.height + 2 * ROW_GAP)
          : place(child, x, parent.y);
        placeChildren(child, plot, chained ? chainStart : plot.x);
      }
    }
    for (const { to } of roots) {
      const wanted = plots.get(to) as Plot;
      const dropAt = (x: number) => freeY({ ...wanted, x, y: wanted.level }, places.values()) - wanted.level;
      const near = frames.width + FRAMES_GAP;
      const far = room - wanted.width - ROW_GAP;
      const movable = !places.has(to) && children.get(to)?.length === 0 && far > near && dropAt(near) > MOST_DROP;
      const further = movable
        ? [near + (far - near) / 2, far].find((x) => dropAt(x) < dropAt(near) - MOST_DROP / 2)
        : undefined;
      const plot = place(to, further ?? near, wanted.level);
      placeChildren(to, plot, plot.x);
    }
  }

  // A structure is laid out as it is when first complete, and so is built up in its final shape.
  const fullness = ({ boxes, links }: Scene) => boxes.size + links.filter((link) => parentOf(link) !== null).length;
  const ranked = scenes.map((scene) => ({ scene, rank: fullness(scene) })).sort((a, b) => b.rank - a.rank);
  for (const { scene } of ranked) {
    if ([...scene.boxes.keys()].some((id) => !places.has(id))) placeScene(scene);
  }

  const bottoms = [...scenes.flatMap((scene) => scene.frames.slice(-1)), ...places.values()];
  return {
    boxes,
    frames,
    places,
    width: largest([frames.width, ...[...places.values()].map(({ x, width }) => x + width + ROW_GAP)]),
    height: largest(bottoms.map(({ y, height }) => y + height + TOP)),
  };
}
