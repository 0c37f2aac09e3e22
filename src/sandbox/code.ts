// The code that runs inside the frame, as text. Imported lazily, to keep it out of the page's first script.
export { default as workerCode } from "virtual:sandbox-worker";

const sources = import.meta.glob<string>("./probe/*.py", { query: "?raw", import: "default", eager: true });

export const probe = Object.fromEntries(
  Object.entries(sources).map(([path, text]) => [path.replace("./probe/", ""), text]),
);
