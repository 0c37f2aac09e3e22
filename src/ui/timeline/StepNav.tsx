import { Icon } from "../parts/Icon";
import { useApp } from "../store";
import { move, select } from "../store/view";
import { count } from "../text";
import { useAutoplay } from "./autoplay";

const advance = () => move(1);

export function StepNav() {
  const total = useApp((state) => state.steps.length);
  const selected = useApp((state) => state.selected);
  const [playing, setPlaying] = useAutoplay(selected ?? total, total, advance, 2500);
  if (total === 0) return null;
  function play() {
    if (selected === null) select(0);
    setPlaying(!playing);
  }
  return (
    <div className="step-nav push">
      <button
        type="button"
        className="icon-button"
        aria-label="Previous step"
        aria-disabled={selected === 0}
        onClick={() => move(-1)}
      >
        <Icon name="left" />
      </button>
      <span>{selected === null ? count(total, "step") : `step ${selected + 1} of ${total}`}</span>
      <button
        type="button"
        className="icon-button"
        aria-label="Next step"
        aria-disabled={selected === null}
        onClick={advance}
      >
        <Icon name="right" />
      </button>
      <button type="button" className="quiet" onClick={play}>
        {playing ? "Pause" : "Play"}
      </button>
    </div>
  );
}
