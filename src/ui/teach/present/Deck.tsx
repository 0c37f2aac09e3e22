import { type MouseEvent, type ReactNode, useCallback, useEffect, useRef } from "react";
import { Icon } from "../../parts/Icon";
import { useAutoplay } from "../../timeline/autoplay";

/** Clickers send Page Up and Page Down, or arrows. */
const MOVES: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  " ": 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Home: -Infinity,
  End: Infinity,
};

/** Scrolls the part with the focus, or else the last that can go that way. False when nothing is too long. */
function scroll(deck: HTMLElement, by: number): boolean {
  const long = [...deck.querySelectorAll("section[tabindex]")].filter(
    (part) => part.scrollHeight > part.clientHeight + 1,
  );
  const hasRoom = ({ scrollTop, scrollHeight, clientHeight }: Element) =>
    by > 0 ? scrollTop + clientHeight < scrollHeight - 1 : scrollTop > 0;
  const part = long.find((one) => one === document.activeElement) ?? long.findLast(hasRoom);
  part?.scrollBy(0, (by * part.clientHeight) / 4);
  return long.length > 0;
}

/** A click must not take the focus, or Space would press the same button again. */
function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).closest("button")) event.preventDefault();
}

interface Props {
  position: number;
  last: number;
  /** "Step 2 of 5". */
  place: string;
  goTo(position: number): void;
  autoplayMs: number;
  className?: string;
  children: ReactNode;
}

/** The two halves of a presentation, with the keys and buttons that move through it. */
export function Deck({ position, last, place, goTo, autoplayMs, className = "", children }: Props) {
  const halves = useRef<HTMLDivElement>(null);
  const move = useCallback((by: number) => goTo(Math.max(0, Math.min(last, position + by))), [goTo, last, position]);
  const advance = useCallback(() => move(1), [move]);
  const [playing, setPlaying] = useAutoplay(position, last, advance, autoplayMs);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const by = MOVES[event.key];
      const target = event.target as Element;
      if (by === undefined || event.altKey) return;
      if (event.key === " " && target.matches("button, input")) return;
      // With the focus in a picture that is too wide, these scroll it.
      if (
        ["ArrowLeft", "ArrowRight"].includes(event.key) &&
        target.matches(":focus-visible.canvas") &&
        target.scrollWidth > target.clientWidth
      )
        return;
      event.preventDefault();
      const scrolls = ["ArrowUp", "ArrowDown"].includes(event.key) && halves.current && scroll(halves.current, by);
      if (!scrolls) move(by);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [move]);

  function play() {
    if (position === last) goTo(0);
    setPlaying(!playing);
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus where it is
    <div className="deck" onMouseDown={keepFocus}>
      <div className={`present ${className}`} ref={halves}>
        {children}
      </div>
      <div className="deck-bar">
        <button type="button" className="button" aria-disabled={position === 0} onClick={() => move(-1)}>
          <Icon name="left" /> Back
        </button>
        <button type="button" className="button" aria-disabled={position === last} onClick={advance}>
          Forward <Icon name="right" />
        </button>
        <progress className="grow" aria-label="Progress" max={Math.max(1, last)} value={position} />
        <span className="present-place">{place}</span>
        <button type="button" className="button" onClick={play}>
          {playing ? "Pause" : "Autoplay"}
        </button>
      </div>
    </div>
  );
}
