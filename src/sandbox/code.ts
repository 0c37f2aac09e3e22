// The code that runs inside the frame, as text. Imported lazily, to keep it out of the page's first script.
export { default as workerCode } from "virtual:sandbox-worker";

const sources = import.meta.glob<string>(["./probe/*.py", "./stdlib/**/*.{py,json}"], {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The probe, and the standard modules that Pyodide lacks, by their paths in the sandbox. */
export const probe = Object.fromEntries(
  Object.entries(sources).map(([path, text]) => [
    path.replace("./probe/", "/lib/understudy/_probe/").replace("./stdlib/", "/lib/python3.14/"),
    text,
  ]),
);
