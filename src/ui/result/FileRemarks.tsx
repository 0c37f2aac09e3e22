import type { FileReport, Misread } from "../../engine/result";
import { fitsAny } from "../../own-files/fit";
import type { OwnFile } from "../../program/program";
import { pinFileAs } from "../editor/data-files";
import { useApp } from "../store";
import { change, pin } from "../store/document";
import { isStale } from "../store/shown";
import { Remark } from "./Remark";

const MOST_PLACES = 4;
const list = new Intl.ListFormat("en-GB");

function Unread({ file, report, files }: { file: OwnFile; report: FileReport; files: OwnFile[] }) {
  const fitting = report.madeUp.filter((one) => fitsAny(file, [one]));
  const inUse = files
    .filter(({ path }) => !report.unread.includes(path))
    .map(({ path, isReply }) => (isReply ? null : path));
  const places =
    fitting.length > 0 ? fitting.map(({ path }) => path) : [...report.madeUp.map(({ path }) => path), ...inUse];
  const question = places.length > 0 ? " Which file is it?" : "";
  return (
    <Remark tone="warn" text={`Your \`${file.droppedAs ?? file.path}\` was never read.${question}`}>
      {[...new Set(places)].slice(0, MOST_PLACES).map((path) => (
        <button key={path} type="button" className="link" onClick={() => pinFileAs(file, path)}>
          Use it as {path ?? "the reply from the address"}
        </button>
      ))}
      <button type="button" className="link" onClick={() => pin({ files: files.filter((other) => other !== file) })}>
        Remove it
      </button>
    </Remark>
  );
}

function Mend({ file, misread: { causes, keywords, mended } }: { file: OwnFile; misread: Misread }) {
  const needed = `\`${keywords.join(", ")}\``;
  return (
    <Remark
      tone="warn"
      text={`Your \`${file.droppedAs ?? file.path}\` ${list.format(causes)}.${mended ? "" : ` Read it with ${needed}.`}`}
    >
      {mended && (
        <button
          type="button"
          className="link"
          onClick={() => change({ text: mended }, `${needed} was added to your code.`)}
        >
          Read it with <code>{keywords.join(", ")}</code>
        </button>
      )}
    </Remark>
  );
}

/** What the user must know about their own files: one that was never read, or that is read wrongly. */
export function FileRemarks() {
  const report = useApp((state) =>
    isStale(state) || state.phase === "running" ? undefined : state.result?.fileReport,
  );
  const files = useApp((state) => state.doc.pins.files);
  if (!report) return null;
  return files.map((file) => {
    if (report.unread.includes(file.path)) return <Unread key={file.path} file={file} report={report} files={files} />;
    const misread = report.misread.find(({ path }) => path === file.path);
    return misread && <Mend key={file.path} file={file} misread={misread} />;
  });
}
