import type { ProgramFile } from "../../program/program";
import { openAsData } from "../editor/open-file";
import { pickFile } from "../parts/pick-file";
import { useApp } from "../store";
import { pin, typePins } from "../store/document";
import { run } from "../store/run";
import { isStale, shownProgram } from "../store/shown";
import { count } from "../text";

/** By how their base64 begins. */
const IMAGE_TYPES = { iVBORw0KGgo: "png", "/9j/": "jpeg", R0lGOD: "gif" };

export function sizeOf(base64: string): string {
  return count(Math.floor((base64.replace(/=+$/, "").length * 3) / 4), "byte");
}

function Bytes({ path, base64 }: { path: string; base64: string }) {
  const image = Object.entries(IMAGE_TYPES).find(([start]) => base64.startsWith(start))?.[1];
  return (
    <div className="padded row muted">
      {image && <img className="thumbnail" src={`data:image/${image};base64,${base64}`} alt={path} />}
      {image ? "An image" : "A binary file"} of {sizeOf(base64)}
    </div>
  );
}

function FileCard({ file }: { file: ProgramFile }) {
  const { path, text, base64 } = file;
  const pinned = useApp((state) => state.doc.pins.files.some((other) => other.path === path));
  const stale = useApp(isStale);
  const folder = text === undefined && base64 === undefined;

  function save(event: React.FormEvent) {
    event.preventDefault();
    void run();
  }

  function type(text: string) {
    const { files } = useApp.getState().doc.pins;
    const edited = pinned
      ? files.map((other) => (other.path === path ? { path, text } : other))
      : [...files, { path, text }];
    typePins(`file ${path}`, { files: edited });
  }

  function unpin() {
    const { pins } = useApp.getState().doc;
    pin({ files: pins.files.filter((other) => other.path !== path) });
  }

  return (
    <form className="card" aria-label={path} onSubmit={save}>
      <div className="card-head">
        <code>{path}</code>
        <span className={`push ${pinned ? "accent" : "muted"}`}>
          {pinned ? "pinned by you" : folder ? "a folder" : "made up"}
        </span>
      </div>
      {text !== undefined && (
        <textarea
          className="file-text"
          aria-label={`Contents of ${path}`}
          wrap="off"
          spellCheck={false}
          rows={Math.max(2, text.split("\n", 12).length)}
          value={text}
          onChange={({ target }) => type(target.value)}
        />
      )}
      {base64 !== undefined && <Bytes path={path} base64={base64} />}
      {!folder && (
        <div className="card-foot row">
          {text !== undefined && (
            <button type="submit" className="button small" disabled={!pinned || !stale}>
              Run with this text
            </button>
          )}
          <button type="button" className="button small" onClick={() => pickFile((real) => openAsData(real, path))}>
            Use a real file…
          </button>
          {pinned && (
            <button type="button" className="link" onClick={unpin}>
              Unpin
            </button>
          )}
        </div>
      )}
    </form>
  );
}

export function FilesTab() {
  const supplied = useApp((state) => shownProgram(state)?.files) ?? [];
  const pinned = useApp((state) => (state.alternative && !isStale(state) ? undefined : state.doc.pins.files)) ?? [];
  const files = new Map([...supplied, ...pinned].map((file) => [file.path, file]));
  return (
    <div className="padded stack">
      {[...files.values()].map((file) => (
        <FileCard key={file.path} file={file} />
      ))}
      <p className={files.size > 0 ? "muted" : "empty"}>
        {files.size === 0 && "No files were needed. "}
        Drop a file on the page for the snippet to read, or{" "}
        <button type="button" className="link" onClick={() => pickFile(openAsData)}>
          add a file
        </button>
        .
      </p>
    </div>
  );
}
