// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position
import type { CSSProperties } from "react";
import type { Call, Cell, RecordedStep } from "../../../engine/recording";
import type { LineOf } from "../../../engine/renumber";
import { Icon } from "../../parts/Icon";
import { count } from "../../text";
import { type Box, callLabel, FRAME_LABEL, type Gap, isGap, isReference, type Slot } from "./boxes";
import { type Changes, frameKey, gridName, slotKey } from "./changes";
import type { Layout, Rectangle } from "./layout";
import type { FrameBox, Scene, Unfolded } from "./scene";

/** What every box of one picture needs. */
export interface Drawing {
  scene: Scene;
  changes: Changes;
  lineOf: LineOf;
  supplied: ReadonlySet<string>;
  /** The object under the pointer, whose arrows stand out. */
  pointed: number | null;
  point(id: number | null): void;
  unfolded: Unfolded;
  unfold(change: Partial<Unfolded>): void;
}

const Spoken = ({ children }: { children: string }) => <span className="spoken">{children}</span>;
const classes = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(" ");

function Value({ value, drawing }: { value: Cell; drawing: Drawing }) {
  if (!isReference(value)) return <span className={/^b?['"]/.test(value) ? "token-string" : undefined}>{value}</span>;
  const title = drawing.scene.heap.get(value)?.object.title;
  if (!drawing.scene.boxes.has(value)) {
    return (
      <button
        type="button"
        className="link"
        title="Show all objects"
        aria-label={`Show ${title} #${value}`}
        onClick={() => drawing.unfold({ distant: true })}
      >
        #{value}…
      </button>
    );
  }
  return (
    <span className="reference">
      <Spoken>{`points to ${title} `}</Spoken>#{value}
    </span>
  );
}

interface SlotProps {
  owner: string | number;
  slot: Slot;
  drawing: Drawing;
  className?: string | false;
  /** What else there is to say of the name. */
  remark?: string | false;
  nameless?: boolean;
}

function SlotView({ owner, slot: { name, value }, drawing, className, remark, nameless }: SlotProps) {
  const before = drawing.changes.slots.get(slotKey(owner, name));
  const was = before === undefined || before === null ? "" : `, was ${isReference(before) ? `#${before}` : before}`;
  return (
    <div
      className={classes("slot", className, before !== undefined && "changed")}
      title={`${nameless ? "" : `${name}${remark ? ` (${remark})` : ""}: `}${isReference(value) ? `#${value}` : value}${was}`}
      onPointerEnter={() => isReference(value) && drawing.point(value)}
      onPointerLeave={() => isReference(value) && drawing.point(null)}
    >
      {!nameless && (
        <span className="slot-name">
          {name}
          <Spoken>{remark ? ` (${remark}): ` : ": "}</Spoken>
        </span>
      )}
      <span className="slot-value">
        <Value value={value} drawing={drawing} />
        <Spoken>{before === undefined ? ". " : `${was || ", new"}. `}</Spoken>
      </span>
    </div>
  );
}

interface FrameProps {
  box: FrameBox;
  call: Call | undefined;
  /** Set for the innermost frame. */
  event: RecordedStep["event"] | null;
  columns: Layout["frames"];
  drawing: Drawing;
}

export function FrameView({ box: { frame, slots, result, y, height }, call, event, columns, drawing }: FrameProps) {
  const line = event === "end" ? null : drawing.lineOf(frame.line);
  const failing = event === "raise" || event === "pass";
  const style = { top: y, width: columns.width, height, "--names": `${columns.names}px` } as CSSProperties;
  return (
    <li className={classes("box frame-box", event && "innermost", failing && "failing")} style={style}>
      <h4 className="box-head">
        <span className="box-title">{callLabel(call, FRAME_LABEL)}</span>
        <Spoken>{", "}</Spoken>
        {line !== null && <span className="box-note push">line {line}</span>}
      </h4>
      {slots.map((slot, row) => {
        const isResult = result !== null && row === slots.length - 1;
        const supplied = !call?.name && drawing.supplied.has(slot.name);
        const captured = !isResult && frame.captured.includes(slot.name);
        return (
          <SlotView
            key={row}
            owner={isResult ? "result" : frameKey(frame.call)}
            slot={slot}
            drawing={drawing}
            className={classes(isResult && "gives", supplied && "supplied", captured && "captured")}
            remark={(supplied && "supplied by us") || (captured && "from the enclosing function")}
          />
        );
      })}
      {frame.omitted > 0 && <p className="box-foot">{count(frame.omitted, "more variable")}</p>}
      {frame.defined.length > 0 && (
        <p className="box-foot" title={frame.defined.join(", ")}>
          defines {frame.defined.join(", ")}
        </p>
      )}
      {slots.length + frame.defined.length === 0 && <p className="box-foot">no variables yet</p>}
    </li>
  );
}

function toggled(id: number, { unfolded, unfold }: Drawing): () => void {
  const others = [...unfolded.objects].filter((other) => other !== id);
  return () => unfold({ objects: new Set(unfolded.objects.has(id) ? others : [...others, id]) });
}

function GapView({
  gap: { missing, folded },
  box: { object, form },
  drawing,
}: {
  gap: Gap;
  box: Box;
  drawing: Drawing;
}) {
  const changed = folded.some(({ name }) => drawing.changes.slots.has(slotKey(object.id, name)));
  const words = `${missing.toLocaleString("en")} more${folded.length > 0 ? "" : ", not recorded"}`;
  const shown = form === "strip" ? <span aria-hidden="true">…</span> : words;
  return (
    <div className={classes("slot gap", changed && "changed")} title={words}>
      {folded.length > 0 ? (
        <button type="button" className="link" aria-label={`Show ${words}`} onClick={toggled(object.id, drawing)}>
          {shown}
        </button>
      ) : (
        <>
          {shown}
          {form === "strip" && <Spoken>{words}</Spoken>}
        </>
      )}
    </div>
  );
}

function Grid({ box: { object, grid, columns }, drawing }: { box: Box; drawing: Drawing }) {
  const [heading = [], ...rows] = grid;
  const isChanged = (row: number, column: number) =>
    drawing.changes.slots.has(slotKey(object.id, gridName(row, column)));
  return (
    <>
      <table>
        <thead>
          <tr>
            {heading.map((text, at) => {
              const Tag = text ? "th" : "td";
              return (
                <Tag key={at} style={{ width: columns[at] }} className={classes(!columns[at] && "unlabelled")}>
                  {text}
                </Tag>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map((text, at) => {
                const Tag = at === 0 && text ? "th" : "td";
                return (
                  <Tag
                    key={at}
                    title={text}
                    className={classes(isChanged(index + 1, at) && "changed", !columns[at] && "unlabelled")}
                  >
                    {text}
                  </Tag>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {object.length > rows.length && <p className="box-foot">{count(object.length - rows.length, "more row")}</p>}
    </>
  );
}

export function ObjectView({ box, place, drawing }: { box: Box; place: Rectangle | undefined; drawing: Drawing }) {
  const { object, form, slots, columns, width, height, foldable } = box;
  const { id, title, note, kind } = object;
  const line = object.line && drawing.lineOf(object.line);
  const open = drawing.unfolded.objects.has(id);
  const made = drawing.changes.made.has(id);
  const names = form === "grid" ? "auto" : `${columns[0]}px`;
  const style = { left: place?.x, top: place?.y, width, height, "--names": names } as CSSProperties;
  return (
    <li
      className={classes("box", `as-${form}`, `of-${kind}`, made && "made", drawing.pointed === id && "pointed")}
      style={style}
      aria-label={`${title} #${id}`}
    >
      <h4 className="box-head" onPointerEnter={() => drawing.point(id)} onPointerLeave={() => drawing.point(null)}>
        <span className="box-title">{title}</span>{" "}
        {note && <span className="box-note">{line ? `${note} at line ${line} ` : `${note} `}</span>}
        <span className="box-note push">#{id}</span>
        {made && <Spoken>{", new"}</Spoken>}
        {foldable && (
          <button
            type="button"
            className="box-fold"
            aria-label={`All of ${title} #${id}`}
            aria-expanded={open}
            onClick={toggled(id, drawing)}
          >
            <Icon name={open ? "down" : "right"} />
          </button>
        )}
      </h4>
      {form === "grid" && <Grid box={box} drawing={drawing} />}
      <div className="slots">
        {slots.map((slot, row) =>
          isGap(slot) ? (
            <GapView key={row} gap={slot} box={box} drawing={drawing} />
          ) : (
            <SlotView key={row} owner={id} slot={slot} drawing={drawing} nameless={kind === "set"} />
          ),
        )}
        {slots.length === 0 && form !== "grid" && kind !== "fields" && <p className="box-foot">empty</p>}
      </div>
    </li>
  );
}
