import type { OutputItem } from "../../engine/runner";

type TextItem = Extract<OutputItem, { kind: "stdout" | "stderr" | "input" }>;

/** Characters kept at each end. */
const HALF = 2 ** 19;
/** An item costs at least this much, which bounds their number. */
const ITEM_COST = 64;
/** Output that goes on past this many characters is taken to be endless. */
const FLOOD = 2 ** 23;
const MAX_RICH_ITEMS = 200;
const MAX_RICH_SIZE = 24_000_000;

const isText = (item: OutputItem | undefined): item is TextItem =>
  item?.kind === "stdout" || item?.kind === "stderr" || item?.kind === "input";

/** Adds an item to a list, joining it to the last if that is text of the same kind. Returns what it cost. */
function append(items: OutputItem[], item: OutputItem): number {
  const last = items.at(-1);
  if (isText(item) && isText(last) && last.kind === item.kind) {
    last.text += item.text;
    return item.text.length;
  }
  items.push({ ...item });
  return ITEM_COST + (isText(item) ? item.text.length : 0);
}

/** The output of one run. It keeps the head and the tail; only the head is streamed. */
export class Output {
  #total = 0;
  #omitted = 0;
  #hidden = 0;
  #unsent: OutputItem[] = [];
  readonly #head = { items: [] as OutputItem[], cost: 0 };
  readonly #tail = { items: [] as OutputItem[], cost: 0 };
  readonly #rich = { count: 0, size: 0 };

  /** Characters of text so far, and one for each value, table or image. */
  get position(): number {
    return this.#total + Math.min(this.#rich.count, MAX_RICH_ITEMS);
  }

  get isCut(): boolean {
    return this.#total > 2 * HALF;
  }

  get isFlood(): boolean {
    return this.#total > FLOOD;
  }

  write(kind: TextItem["kind"], text: string): void {
    this.#total += text.length;
    const room = Math.max(0, HALF - this.#head.cost);
    if (room && text) this.#keep({ kind, text: text.slice(0, room) });
    if (text.length > room) this.#keep({ kind, text: text.slice(room) });
  }

  /** A value, table or image. */
  show(item: OutputItem): void {
    this.#rich.size += JSON.stringify(item).length;
    if (++this.#rich.count <= MAX_RICH_ITEMS && this.#rich.size <= MAX_RICH_SIZE) this.#keep(item);
    else this.#hidden++;
  }

  takeUnsent(): OutputItem[] {
    const items = this.#unsent;
    this.#unsent = [];
    return items;
  }

  result(): { output: OutputItem[]; stdout: string } {
    this.#trimTail();
    const output = this.#head.items.map((item) => ({ ...item }));
    if (this.#omitted) output.push({ kind: "cut", omitted: this.#omitted });
    for (const item of this.#tail.items) append(output, item);
    return { output, stdout: output.map((item) => (item.kind === "stdout" ? item.text : "")).join("") };
  }

  /** What was left out, once `result` has been taken. */
  get notices(): string[] {
    const [omitted, hidden] = [this.#omitted, this.#hidden].map((count) => count.toLocaleString("en"));
    return [
      ...(this.#omitted
        ? [`The output is too long to keep whole: ${omitted} characters in its middle are left out.`]
        : []),
      ...(this.#hidden ? [`There are too many values, tables and figures to show. Left out: ${hidden}.`] : []),
    ];
  }

  #keep(item: OutputItem): void {
    if (this.#head.cost < HALF) {
      this.#head.cost += append(this.#head.items, item);
      append(this.#unsent, item);
      return;
    }
    this.#tail.cost += append(this.#tail.items, item);
    if (this.#tail.cost > 2 * HALF) this.#trimTail();
  }

  #trimTail(): void {
    const tail = this.#tail;
    let dropped = 0;
    for (const item of tail.items) {
      const excess = tail.cost - HALF;
      if (excess <= 0) break;
      const length = isText(item) ? item.text.length : 0;
      const cut = Math.min(excess, length);
      this.#omitted += cut;
      tail.cost -= cut;
      if (isText(item) && cut < length) {
        item.text = item.text.slice(cut);
        break;
      }
      if (!isText(item)) this.#hidden++;
      tail.cost -= ITEM_COST;
      dropped++;
    }
    tail.items.splice(0, dropped);
  }
}
