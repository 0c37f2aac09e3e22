import { lazy } from "react";
import { Boundary } from "../parts/Boundary";
import { Remark } from "../result/Remark";
import { useApp } from "../store";
import { dropExample, failingProgram, shrinkShown, useShrinking } from "./store";

const ExampleCard = lazy(() => import("./ExampleCard"));

export function ShrinkButton() {
  const offered = useApp((state) => failingProgram(state) !== null);
  const busy = useShrinking(({ of, example }) => of !== null && !example);
  return offered ? (
    <button type="button" className="button small" onClick={busy ? dropExample : shrinkShown}>
      {busy ? "Stop shrinking" : "Shrink to a minimal example"}
    </button>
  ) : null;
}

export function ShrunkExample() {
  const { of, example } = useShrinking();
  if (!of) return null;
  if (!example) return <Remark text="Leaving out code and data while the error stays…" />;
  return (
    <Boundary>
      <ExampleCard original={of} example={example} />
    </Boundary>
  );
}
