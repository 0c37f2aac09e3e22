import { useApp } from "../store";
import { pin } from "../store/document";

/** Of a post's several files, the one to run. */
export function EntryChoice() {
  const files = useApp((state) => state.result?.postFiles);
  if (!files) return null;
  return (
    <label className="row">
      File to run
      <select className="field mono" value={files.entry} onChange={({ target }) => pin({ entry: target.value })}>
        {files.names.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}
