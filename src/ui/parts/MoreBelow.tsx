import { useEffect, useRef, useState } from "react";
import { Icon } from "./Icon";

/** Goes last in a box that scrolls, and says so while there is more: most systems hide their scroll bars. */
export function MoreBelow() {
  const end = useRef<HTMLDivElement>(null);
  const [hidden, setHidden] = useState(false);
  useEffect(() => {
    if (!end.current) return;
    const options = { root: end.current.parentElement, rootMargin: "0px 0px 12px" };
    const watcher = new IntersectionObserver((seen) => setHidden(!seen.at(-1)?.isIntersecting), options);
    watcher.observe(end.current);
    return () => watcher.disconnect();
  }, []);
  function scroll() {
    const box = end.current?.parentElement;
    box?.scrollBy({ top: box.clientHeight * 0.7 });
  }
  return (
    <>
      <div ref={end} />
      {hidden && (
        <div className="more-below">
          <button type="button" className="button tiny" onClick={scroll}>
            More below <Icon name="down" />
          </button>
        </div>
      )}
    </>
  );
}
