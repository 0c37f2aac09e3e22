import pinned from "./pinned.generated.json";

/** Well-known pure-Python packages that Pyodide's distribution lacks; see scripts/generate_pinned.py. */
export const FROM_INDEX: Record<string, { version: string; imports: string[]; depends: string[] }> = pinned;

/** Packages of the distribution that cannot work in the sandbox, and so are never fetched. */
export const UNUSABLE = new Set([
  // It needs a DOM and `eval`.
  "pygame-ce",
]);

export interface Companion {
  /** Both are top-level modules. */
  of: string;
  module: string;
  /** It is loaded when the program has one of these words. */
  words: string[];
}

/** Optional packages that another looks for only as it is imported, so that no later failure names them. */
export const COMPANIONS: Companion[] = [
  { of: "bs4", module: "lxml", words: ["lxml", "xml"] },
  { of: "bs4", module: "html5lib", words: ["html5lib", "html5"] },
  { of: "httpx", module: "anyio", words: ["AsyncClient"] },
  // This one would come on demand, but only after an image without it had been taken up.
  { of: "pandas", module: "matplotlib", words: ["plot"] },
  { of: "pandas", module: "pyarrow", words: ["pyarrow", "ArrowDtype"] },
  { of: "seaborn", module: "scipy", words: ["clustermap", "cumulative", "dendrogram"] },
  { of: "seaborn", module: "statsmodels", words: ["logistic", "lowess", "robust"] },
];

/** The packages that are worth keeping imported between visits, each named like its module, and what to import. */
export const SLOW_STARTERS = new Map([
  ["numpy", ["numpy", "numpy.random"]],
  ["pandas", ["pandas"]],
  ["matplotlib", ["matplotlib.pyplot"]],
]);

/** A paste that matches will want the module, so it can be fetched while Python starts. */
export const TELLTALES: [module: string, RegExp][] = [
  ["numpy", /\b(import numpy|from numpy|np\.\w)/],
  ["pandas", /\b(import pandas|from pandas|pd\.\w)/],
  ["matplotlib", /\b(import matplotlib|from matplotlib|plt\.\w)/],
];
