import { useEffect, useState } from "react";

/** While playing, calls `advance` once `position` has stood for `delayMs`. Playing stops at the end. */
export function useAutoplay(position: number, last: number, advance: () => void, delayMs: number) {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!playing) return;
    if (position >= last) return setPlaying(false);
    const timer = setTimeout(advance, delayMs);
    return () => clearTimeout(timer);
  }, [playing, position, last, advance, delayMs]);
  return [playing, setPlaying] as const;
}
