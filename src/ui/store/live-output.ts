import type { OutputItem } from "../../engine/runner";

const PAINT_EVERY_MS = 80;

/** Gathers a run's output and hands it on a few times a second, so that a flood cannot keep the page busy. */
export function liveOutput(show: (items: OutputItem[]) => void): (items: OutputItem[], fresh: boolean) => void {
  let gathered: OutputItem[] = [];
  let waiting = false;
  return (items, fresh) => {
    if (fresh) gathered = [];
    for (const item of items) gathered.push(item);
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      show([...gathered]);
    }, PAINT_EVERY_MS);
  };
}
