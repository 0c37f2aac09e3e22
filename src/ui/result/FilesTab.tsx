import type { OwnFile } from "../../program/program";
import { isLarge } from "../../session/large-files";
import { openAsData, openInPlaceOf } from "../editor/open-file";
import { Code } from "../parts/Code";
import { pickFile } from "../parts/pick-file";
import { useApp } from "../store";
import { pin, typePins } from "../store/document";
import { run } from "../store/run";
import { isStale, shownProgram } from "../store/shown";
import { count } from "../text";

/** By how their base64 begins. */
const IMAGE_TYPES = { iVBORw0KGgo: "png", "/9j/": "jpeg", R0lGOD: "gif" };

export function sizeOf(base64: string): string {
  return count(Math.floor(((base64.length - base64.slice(-2).replace(/[^=]/g, "").length) * 3) / 4), "byte");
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

/** A text area would freeze the page. */
function LargeText({ text }: { text: string }) {
  return (
    <div className="padded stack">
      <pre className="file-start">{text.slice(0, 2000).split("\n", 6).join("\n")}</pre>
      <p className="muted">The start of {count(text.length, "character")}. A file this large is left out of links.</p>
    </div>
  );
}

function originOf({ path, text, base64, droppedAs = path }: OwnFile, pinned: boolean): string {
  if (pinned) return droppedAs === path ? "pinned by you" : `your ${droppedAs}`;
  return text === undefined && base64 === undefined ? "a folder" : "made up";
}

/** One of the post's own Python files, which is edited in the snippet. */
function PastedCard({ path, text = "" }: OwnFile) {
  return (
    <section className="card" aria-label={path}>
      <div className="card-head">
        <code>{path}</code>
        <span className="push muted">from the post</span>
      </div>
      <Code code={text.trimEnd()} />
    </section>
  );
}

function FileCard({ file }: { file: OwnFile }) {
  const { path, text, base64 } = file;
  const pinned = useApp((state) => state.doc.pins.files.some((other) => other.path === path));
  const isShown = useApp((state) => state.result?.postData?.some(({ subject }) => subject === `\`${path}\``));
  const stale = useApp(isStale);
  const editable = text !== undefined && !isLarge(file);
  const folder = text === undefined && base64 === undefined;

  function save(event: React.FormEvent) {
    event.preventDefault();
    void run();
  }

  function type(text: string) {
    const { files } = useApp.getState().doc.pins;
    const edited = pinned
      ? files.map((other) => (other.path === path ? { ...other, text } : other))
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
          {isShown && !pinned ? "from the post" : originOf(file, pinned)}
        </span>
      </div>
      {text !== undefined && !editable && <LargeText text={text} />}
      {editable && (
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
          {editable && (
            <button type="submit" className="button small" disabled={!pinned || !stale}>
              Run with this text
            </button>
          )}
          <button type="button" className="button small" onClick={() => pickFile((real) => openInPlaceOf(path, real))}>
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
      {[...files.values()].map((file) =>
        file.isPasted ? <PastedCard key={file.path} {...file} /> : <FileCard key={file.path} file={file} />,
      )}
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
