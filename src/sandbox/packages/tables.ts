export interface IndexEntry {
  version: string;
  imports: string[];
  depends: string[];
}

/** Well-known pure-Python packages that Pyodide's distribution lacks. Pinned, so that `depends` stays true. */
export const FROM_INDEX: Record<string, IndexEntry> = {
  blinker: { version: "1.9.0", imports: ["blinker"], depends: [] },
  colorama: { version: "0.4.6", imports: ["colorama"], depends: [] },
  "et-xmlfile": { version: "2.0.0", imports: ["et_xmlfile"], depends: [] },
  flask: {
    version: "3.1.2",
    imports: ["flask"],
    depends: ["blinker", "click", "itsdangerous", "jinja2", "markupsafe", "werkzeug"],
  },
  itsdangerous: { version: "2.2.0", imports: ["itsdangerous"], depends: [] },
  openpyxl: { version: "3.1.5", imports: ["openpyxl"], depends: ["et-xmlfile"] },
  seaborn: { version: "0.13.2", imports: ["seaborn"], depends: ["matplotlib", "numpy", "pandas"] },
  tabulate: { version: "0.9.0", imports: ["tabulate"], depends: [] },
  werkzeug: { version: "3.1.3", imports: ["werkzeug"], depends: ["markupsafe"] },
  xlsxwriter: { version: "3.2.5", imports: ["xlsxwriter"], depends: [] },
  xmltodict: { version: "0.14.2", imports: ["xmltodict"], depends: [] },
};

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
  { of: "pandas", module: "pyarrow", words: ["pyarrow", "ArrowDtype"] },
  { of: "seaborn", module: "scipy", words: ["clustermap", "cumulative", "dendrogram"] },
  { of: "seaborn", module: "statsmodels", words: ["logistic", "lowess", "robust"] },
];
