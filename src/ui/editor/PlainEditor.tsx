// biome-ignore-all lint/suspicious/noArrayIndexKey: these items have no identity but their position
import { useLayoutEffect, useRef } from "react";
import { useApp } from "../store";
import { typeText } from "../store/document";
import { marksOf } from "./marks";
import { pasteInto } from "./paste";

const MOST_NUMBERED = 2000;

let leftSelected: [number, number] | null = null;

/** Where the user was typing when Monaco took the text area's place. */
export function plainSelection(): [number, number] | null {
  const selection = leftSelected;
  leftSelected = null;
  return selection;
}

function Gutter() {
  const state = useApp();
  const classes = new Map<number, string>();
  for (const mark of marksOf(state)) {
    if (mark.kind === "gutter" || mark.kind === "line") {
      classes.set(mark.line, `${classes.get(mark.line) ?? ""} ${mark.className}`);
    }
  }
  return state.doc.text.split("\n", MOST_NUMBERED).map((_, index) => (
    <div key={index} className={classes.get(index + 1)}>
      {index + 1}
    </div>
  ));
}

/** The editor on touch screens, and everywhere until Monaco has loaded. */
export function PlainEditor() {
  const text = useApp((state) => state.doc.text);
  const area = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const field = area.current;
    return () => {
      if (field && document.activeElement === field) leftSelected = [field.selectionStart, field.selectionEnd];
    };
  }, []);

  return (
    <div className="plain-editor">
      <div className="plain-gutter" ref={gutter} aria-hidden="true">
        <Gutter />
      </div>
      <textarea
        ref={area}
        aria-label="Your snippet"
        value={text}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        autoComplete="off"
        onChange={(event) => typeText(event.target.value)}
        onScroll={(event) => gutter.current?.scrollTo(0, event.currentTarget.scrollTop)}
        onPaste={({ nativeEvent, currentTarget: field }) =>
          pasteInto(nativeEvent, {
            selected: field.value.slice(field.selectionStart, field.selectionEnd),
            insert(pasted) {
              field.setRangeText(pasted, field.selectionStart, field.selectionEnd, "end");
              return field.value;
            },
          })
        }
      />
    </div>
  );
}
