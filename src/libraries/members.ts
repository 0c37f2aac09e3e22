import generated from "./members.generated.json";
import { words } from "./table";

const KNOWN: Record<string, { methods: string; fields: string }> = generated;

const SAME_AS: Record<string, string> = {
  "PIL.Image": "PIL.Image.Image",
  "pandas.DataFrameGroupBy": "pandas.api.typing.DataFrameGroupBy",
};

/** Attributes that `dir` on the class does not show, and callable fields. */
const UNLISTED: Record<string, { methods?: string; fields?: string }> = {
  "pandas.DataFrame": { methods: "plot", fields: "plot" },
  "pandas.Series": { methods: "plot", fields: "plot" },
  "matplotlib.axes.Axes": { fields: "xaxis yaxis spines figure transAxes transData title" },
  "PIL.Image.Image": { fields: "info format palette" },
  "bs4.BeautifulSoup": { fields: "title body head a p div span table h1 img ul li contents attrs" },
  function: {
    fields: "__name__ __doc__ __code__ __defaults__ __module__ __qualname__ __annotations__ __dict__ __call__",
  },
};

const cache = new Map<string, { methods: Set<string>; fields: Set<string> }>();

/** What instances of a real type can be asked for. */
export function membersOf(type: string): { methods: Set<string>; fields: Set<string> } {
  const name = SAME_AS[type] ?? type;
  const gather = (kind: "methods" | "fields") =>
    new Set(words(`${KNOWN[name]?.[kind] ?? ""} ${UNLISTED[name]?.[kind] ?? ""}`));
  const members = cache.get(name) ?? { methods: gather("methods"), fields: gather("fields") };
  cache.set(name, members);
  return members;
}

export function hasMember(type: string, name: string): boolean {
  const { methods, fields } = membersOf(type);
  return methods.has(name) || fields.has(name);
}

/** Whether the current release of a library gives one of these classes, by bare name, the method. */
export function isMemberToday(classes: string[], name: string): boolean {
  const types = Object.keys(KNOWN).filter(
    (type) => /^(numpy|pandas|matplotlib|PIL)\./.test(type) && classes.includes(type.split(".").at(-1) ?? ""),
  );
  return types.some((type) => membersOf(type).methods.has(name));
}
