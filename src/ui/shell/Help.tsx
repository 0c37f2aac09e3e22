import type { Status } from "../../service/service";
import { Bookmarklet } from "../address/Bookmarklet";
import { Modal } from "../parts/Modal";
import { useApp } from "../store";
import { MODIFIER } from "./shortcuts";

const KEYS = [
  [`${MODIFIER}V`, "Paste and run. Outside the editor, it replaces the snippet."],
  [`${MODIFIER}Enter`, "Run again"],
  [`${MODIFIER}Z`, "Undo anything: typing, a paste, a pin or a fix"],
  [`${MODIFIER}O`, "Open a file"],
  ["Arrows", "Move along the timeline"],
  ["Esc, Tab", "Leave the editor"],
];

const MODEL: Record<Status["model"], string> = {
  loading: "is loading",
  webgpu: "runs on WebGPU",
  wasm: "runs on WebAssembly",
  failed: "is unavailable, so types are deduced",
};

export default function Help() {
  const model = useApp((state) => state.status.model);
  return (
    <Modal title="Help and keys">
      <p>
        Understudy runs your Python, reads the error, supplies what is missing and runs it again, until it reaches the
        end or finds a bug in the code itself. It only adds to your lines, and shows each thing that it adds.
      </p>
      <h3>Marks in the editor</h3>
      <dl className="legend">
        <dt>
          <code className="supplied-name">name</code>
        </dt>
        <dd>Something that was supplied</dd>
        <dt>
          <code className="failing-span">a + b</code>
        </dt>
        <dd>Where the selected run failed</dd>
        <dt>
          <span className="gutter-reached" /> solid
        </dt>
        <dd>The line ran</dd>
        <dt>
          <span className="gutter-missed" /> dashed
        </dt>
        <dd>The line was not reached</dd>
        <dt>
          <code className="set-aside">$ pip</code>
        </dt>
        <dd>Set aside: output, prose or a shell command</dd>
      </dl>
      <Bookmarklet />
      <h3>Keys</h3>
      <dl className="legend">
        {KEYS.flatMap(([keys, meaning]) => [
          <dt key={keys}>
            <kbd>{keys}</kbd>
          </dt>,
          <dd key={meaning}>{meaning}</dd>,
        ])}
      </dl>
      <p className="muted">The type model, which suggests types for missing names, {MODEL[model]}.</p>
    </Modal>
  );
}
