// Routes each reference from its row to its object, round the boxes in between where it can.

import { HEAD, ROW } from "./boxes";
import type { Layout, Rectangle } from "./layout";
import type { Link, Scene } from "./scene";

type Point = [x: number, y: number];

export interface Arrow {
  link: Link;
  start: Point;
  /** SVG path data. */
  path: string;
}

interface Route {
  points: Point[];
  path: string;
  /** It runs along a gap between boxes, which the next such route must not share. */
  takesLane?: true;
}

const DOT_INSET = 12;
const CORNER = 9;
const LANE = 6;
const LANES = 4;

const right = ({ x, width }: Rectangle) => x + width;

/** From the dot straight out of its box, and then in an S. */
function curve(dot: Point, edge: number, [x, y]: Point): Route {
  const middle = (edge + x) / 2;
  const points = Array.from({ length: 13 }, (_, index): Point => {
    const [t, u] = [index / 12, 1 - index / 12];
    return [u ** 3 * edge + 3 * u * t * middle + t ** 3 * x, dot[1] + (y - dot[1]) * (3 * u * t * t + t ** 3)];
  });
  // The end is straight for the length of the arrowhead.
  const neck = x - Math.sign(x - edge) * 7;
  return {
    points: [dot, ...points],
    path: `M${dot} H${edge} C${middle},${dot[1]} ${middle - (x - neck)},${y} ${neck},${y} H${x}`,
  };
}

function elbows(points: Point[]): Route {
  const towards = ([x, y]: Point, [toX, toY]: Point): Point => {
    const step = (distance: number) => Math.sign(distance) * Math.min(CORNER, Math.abs(distance) / 2);
    return [x + step(toX - x), y + step(toY - y)];
  };
  const parts = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return `${before ? "L" : "M"}${point}`;
    return `L${towards(point, before)} Q${point} ${towards(point, after)}`;
  });
  return { points, path: parts.join(" "), takesLane: true };
}

/** The ways to go, best first. `others` are the boxes that may be in the way. */
function routes(
  source: Rectangle,
  y: number,
  target: Rectangle,
  alike: boolean,
  lane: number,
  others: Rectangle[],
): Route[] {
  const dot: Point = [right(source) - DOT_INSET, y];
  // Between nodes of one kind that stand level, the arrow is straight. Otherwise it aims at the heading.
  const level = alike && y > target.y && y < target.y + target.height;
  const entry = level ? y : target.y + HEAD / 2;
  const trunk = right(source) + 10 + lane * LANE;
  const door = target.x + Math.min(target.width / 2, 18) + lane * LANE * 2;
  const via = (gap: number, edge: number) => elbows([dot, [trunk, y], [trunk, gap], [door, gap], [door, edge]]);
  const bottom = target.y + target.height;
  const clear = 10 + lane * 4;
  const round = [via(target.y - clear, target.y), via(bottom + clear, bottom)];
  if (y > bottom - ROW) round.reverse();
  for (const other of others) {
    const between = other.x < target.x && right(other) > trunk && other.y < bottom && other.y + other.height > target.y;
    if (between && other.y < target.y) round.push(via(other.y - clear, target.y));
    if (between && other.y + other.height > bottom) round.push(via(other.y + other.height + clear, bottom));
  }
  if (target.x > right(source)) return [curve(dot, right(source), [target.x, entry]), ...round];
  if (right(target) < source.x) return [curve([source.x, y], source.x, [right(target), entry]), ...round];
  const side = Math.max(right(source), right(target)) + 16 + lane * LANE;
  const heading = target.y + HEAD / 2;
  return [elbows([dot, [side, y], [side, heading], [right(target), heading]]), ...round];
}

function crossings({ points }: Route, boxes: Rectangle[]): number {
  const crosses = ({ x, y, width, height }: Rectangle) =>
    // The first stretch leaves the arrow's own box.
    points.slice(2).some(([toX, toY], index) => {
      const [fromX, fromY] = points[index + 1] as Point;
      const across = Math.max(fromX, toX) > x + 1 && Math.min(fromX, toX) < x + width - 1;
      return across && Math.max(fromY, toY) > y + 1 && Math.min(fromY, toY) < y + height - 1;
    });
  return boxes.filter(crosses).length;
}

export function arrowsOf(scene: Scene, { places, frames }: Layout): Arrow[] {
  const drawn = new Map<number, Rectangle>();
  for (const [id, { width, height }] of scene.boxes) drawn.set(id, { ...(places.get(id) as Rectangle), width, height });
  const obstacles = [...drawn.values()];
  let lanesTaken = 0;
  return scene.links.map((link) => {
    const { from, row, to } = link;
    const source =
      "box" in from ? (drawn.get(from.box.object.id) as Rectangle) : { ...from.frame, x: 0, width: frames.width };
    const y =
      "box" in from && from.box.form === "grid"
        ? source.y + source.height - ROW / 2
        : source.y + HEAD + (row + 0.5) * ROW;
    const alike =
      "box" in from && from.box.object.title === scene.boxes.get(to)?.object.title && from.box.form === "rows";
    const best = routes(source, y, drawn.get(to) as Rectangle, alike, lanesTaken % LANES, obstacles)
      .map((route) => ({ route, crossed: crossings(route, obstacles) }))
      .reduce((a, b) => (b.crossed < a.crossed ? b : a)).route;
    if (best.takesLane) lanesTaken++;
    return { link, start: best.points[0] as Point, path: best.path };
  });
}
