import { Remark } from "../result/Remark";
import { EMBEDDED } from "../shell/media";
import { useApp } from "../store";
import { run } from "../store/run";

function BackToOwnWork() {
  if (EMBEDDED) return null;
  return (
    <button type="button" className="link" onClick={async () => (await import("./keep")).openOwnWork()}>
      Back to my own work
    </button>
  );
}

export function RecordedRemarks() {
  const recorded = useApp((state) => state.recorded);
  const senders = useApp((state) => state.ran === state.sent);
  const exercise = useApp((state) => state.ran.exercise);
  if (!recorded) {
    return (
      senders &&
      !EMBEDDED && (
        <Remark tone="accent" text={exercise ? "An exercise, with the sender's code." : "The sender's code."}>
          <BackToOwnWork />
        </Remark>
      )
    );
  }
  const { from, difference, ours } = recorded;
  const whose =
    from === "sender" ? "The sender's code and steps, as they recorded them." : "A past session, as it was recorded.";
  return (
    <>
      <Remark tone="accent" text={whose}>
        <button type="button" className="link" onClick={run}>
          Work it out afresh
        </button>
        {from === "sender" && <BackToOwnWork />}
      </Remark>
      {difference && <Remark tone="warn" text={difference} />}
      {ours === false && <Remark tone="warn" text="Our own rules give a different program for this snippet." />}
    </>
  );
}
