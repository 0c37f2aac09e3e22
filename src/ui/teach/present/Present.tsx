import { lazy, useState } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { Boundary, FAILED_TO_LOAD } from "../../parts/Boundary";
import { Modal } from "../../parts/Modal";
import { Switch } from "../../parts/Switch";
import { useApp } from "../../store";
import { TimelineDeck } from "./TimelineDeck";
import "./present.css";

const LinesDeck = lazy(() => import("./LinesDeck"));

/** On at first: an answer that has been seen cannot be held back. */
const useGuessing = create<{ on: boolean }>()(
  persist((): { on: boolean } => ({ on: true }), { name: "understudy.error-first" }),
);

function setGuessing(on: boolean): void {
  try {
    useGuessing.setState({ on });
  } catch {
    // With storage full, the choice still holds for this visit.
  }
}

/** Space goes forward, unless the focus is left on a control for it to press. */
const giveFocusBack = () => document.querySelector<HTMLElement>(".modal.full")?.focus();

export default function Present() {
  const guessing = useGuessing((choice) => choice.on);
  const [deck, setDeck] = useState<"timeline" | "lines">(() =>
    useApp.getState().resultTab === "stepper" ? "lines" : "timeline",
  );
  const tools = (
    <>
      {deck === "timeline" && (
        <label className="row">
          <input
            type="checkbox"
            checked={guessing}
            onChange={({ target }) => {
              setGuessing(target.checked);
              giveFocusBack();
            }}
          />
          Error first, so the class can guess
        </label>
      )}
      <Switch
        label="What to present"
        options={{ timeline: "Timeline", lines: "Line by line" }}
        value={deck}
        onChange={(chosen) => {
          setDeck(chosen);
          giveFocusBack();
        }}
      />
    </>
  );
  return (
    <Modal title="Present" size="full" tools={tools}>
      <Boundary failed={FAILED_TO_LOAD}>
        {deck === "lines" ? <LinesDeck /> : <TimelineDeck guessing={guessing} />}
      </Boundary>
    </Modal>
  );
}
