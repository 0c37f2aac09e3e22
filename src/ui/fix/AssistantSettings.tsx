import { type ComponentProps, type FormEvent, useState } from "react";
import { chatAddress } from "../../assistant/endpoint";
import { Modal } from "../parts/Modal";
import { openDialog } from "../store/view";
import { type Settings, saveSettings, useSettings } from "./settings";

function Field({ label, ...input }: { label: string } & ComponentProps<"input">) {
  return (
    <label>
      {label}
      <input className="field" autoComplete="off" spellCheck={false} {...input} />
    </label>
  );
}

export default function AssistantSettings() {
  const [draft, setDraft] = useState(useSettings.getState);
  const [problem, setProblem] = useState("");
  const change = (part: Partial<Settings>) => setDraft({ ...draft, ...part });

  function save(settings: Settings): void {
    saveSettings(settings);
    openDialog(null);
  }

  function turnOn(event: FormEvent): void {
    event.preventDefault();
    if (chatAddress(draft.url)) save({ ...draft, key: draft.key.trim(), on: true });
    else setProblem("The address must start with http:// or https://, and hold no name or password.");
  }

  return (
    <Modal title="Assistant">
      <form className="assistant-settings" onSubmit={turnOn}>
        <p>
          Where our own rules give up, a language model can be asked. Any server that speaks OpenAI's chat protocol will
          do, such as llama.cpp or Ollama on this computer. Every answer is run and checked before you see it.
        </p>
        <p>
          <strong>
            When you press “Ask the assistant”, your code, its errors and its values are sent to this address.
          </strong>
        </p>
        <Field
          label="Address"
          placeholder="http://localhost:8080/v1"
          required
          value={draft.url}
          onChange={({ target }) => change({ url: target.value })}
        />
        <Field
          label="Model"
          placeholder="as the server names it"
          value={draft.model}
          onChange={({ target }) => change({ model: target.value })}
        />
        <Field
          label="Key"
          type="password"
          placeholder="if the server needs one"
          value={draft.key}
          onChange={({ target }) => change({ key: target.value })}
        />
        <p className="muted">
          The key is kept until this tab closes. It never enters a link, an export or the sandbox.
        </p>
        <Field
          label="Seconds to wait for an answer"
          type="number"
          required
          min={1}
          max={3600}
          defaultValue={draft.timeoutMs / 1000}
          onChange={({ target }) => change({ timeoutMs: Number(target.value) * 1000 })}
        />
        {problem && <p role="alert">{problem}</p>}
        <div>
          <button type="submit" className="button primary">
            {draft.on ? "Save" : "Turn on"}
          </button>
          {draft.on && (
            <button
              type="button"
              className="button"
              onClick={() => save({ ...useSettings.getState(), on: false, key: "" })}
            >
              Turn off
            </button>
          )}
        </div>
      </form>
    </Modal>
  );
}
