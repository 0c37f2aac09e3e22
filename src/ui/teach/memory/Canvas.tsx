// biome-ignore-all lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do
import { type ReactNode, type RefObject, useLayoutEffect, useRef, useState } from "react";
import type { Rectangle } from "./layout";

const MARGIN = 16;
/** A picture shrinks this much to fit, and then scrolls. */
const LEAST_ZOOM = 0.8;
const PAGE_FONT_SIZE = 14;

interface Room {
  box: RefObject<HTMLElement | null>;
  width: number;
  height: number;
  /** Pictures are as large as the text around them. */
  zoom: number;
  /** The width to lay out for. It goes in steps, so that a scroll bar's coming cannot change the layout. */
  across: number;
}

export function useRoom(): Room {
  const box = useRef<HTMLElement>(null);
  const [size, setSize] = useState({ width: 700, height: 500, zoom: 1 });
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => {
      const zoom = Number.parseFloat(getComputedStyle(element).fontSize) / PAGE_FONT_SIZE;
      setSize({ width: element.offsetWidth - 2 * MARGIN, height: element.offsetHeight, zoom });
    };
    const watcher = new ResizeObserver(measure);
    watcher.observe(element);
    measure();
    return () => watcher.disconnect();
  }, []);
  return { box, ...size, across: Math.floor(size.width / Math.max(LEAST_ZOOM, size.zoom * LEAST_ZOOM) / 20) * 20 };
}

interface Props {
  label: string;
  room: Room;
  size: { width: number; height: number };
  /** The part to keep in view. */
  follow?: Rectangle;
  centred?: boolean;
  snug?: boolean;
  children: ReactNode;
}

/** A picture of a known size, fitted to its room. */
export function Canvas({ label, room, size, follow, centred, snug, children }: Props) {
  // Only an enlarged picture gives way to the height.
  const byHeight = Math.max(1, room.height / size.height);
  const zoom = Math.max(LEAST_ZOOM, Math.min(room.zoom, snug ? room.zoom : room.width / size.width, byHeight));
  const { x = 0, y = 0, width = 0, height = 0 } = follow ?? {};
  useLayoutEffect(() => {
    const box = room.box.current;
    if (!box) return;
    // Not scrollIntoView, which would move the page too.
    const nearest = (now: number, from: number, length: number, view: number) =>
      Math.min((from - 2 * MARGIN) * zoom, Math.max(now, (from + length + 3 * MARGIN) * zoom - view));
    box.scrollTop = nearest(box.scrollTop, y, height, box.clientHeight);
    box.scrollLeft = nearest(box.scrollLeft, x, width, box.clientWidth);
  }, [room.box, zoom, x, y, width, height]);
  return (
    <section className={snug ? "canvas snug" : "canvas"} aria-label={label} ref={room.box} tabIndex={0}>
      <div style={{ width: size.width * zoom, height: size.height * zoom, marginInline: centred ? "auto" : 0 }}>
        <div className="picture" style={{ width: size.width, height: size.height, scale: zoom }}>
          {children}
        </div>
      </div>
    </section>
  );
}
