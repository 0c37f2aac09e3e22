import { call, code, list, type Shape, scalar, tuple } from "../shape";
import { cycle, DEFAULT_SIZE, type Make, type Spot, times } from "../spot";
import { nestedNumbers } from "./array";
import { fileContent, textIn } from "./content";
import { makeDict } from "./dict";
import { markupFor } from "./markup";
import { makeNumber } from "./number";
import { makeItems } from "./sequence";
import { makeTable } from "./table";

const DAYS = [
  [2024, 3, 15],
  [2024, 1, 8],
  [2024, 7, 22],
];
/** Variants are long before and long after any date that a snippet is likely to hold. */
const FAR_DAYS = [
  [1990, 5, 17],
  [2040, 5, 17],
];
const dayOf = ({ index, name, choice }: Spot) =>
  choice.variant
    ? cycle(FAR_DAYS, choice.variant - 1).map(scalar)
    : cycle(DAYS, index + (/start|begin|first|birth|1$/i.test(name) ? 1 : 0)).map(scalar);
const size = (spot: Spot) => scalar(spot.choice.size ?? DEFAULT_SIZE);
const numbers = (spot: Spot) =>
  list(times(spot.choice.size ?? DEFAULT_SIZE, (index) => makeNumber({ ...spot, index }, "int")));

/** For each library type: what to call, and with which arguments. */
const RECIPES: Record<string, [callee: string, args?: (spot: Spot) => Shape[]]> = {
  "datetime.datetime": ["datetime:datetime", (spot) => [...dayOf(spot), scalar(14), scalar(30)]],
  "datetime.date": ["datetime:date", dayOf],
  "datetime.timedelta": ["datetime:timedelta", ({ index }) => [code(`days=${index + 2}`)]],
  "pathlib.Path": [
    "pathlib:Path",
    ({ usage, name }) => [
      scalar(
        usage.calls("iterdir", "glob", "rglob", "mkdir").length || usage.has("operator") || /dir|folder/i.test(name)
          ? "data"
          : "data.txt",
      ),
    ],
  ],
  "io.TextIOWrapper": [
    "io:TextIOWrapper",
    (spot) => [
      call("io.BytesIO", "io:BytesIO", [{ kind: "scalar", type: "bytes", value: textIn(fileContent(spot), true) }]),
    ],
  ],
  "io.StringIO": ["io:StringIO", (spot) => [scalar(textIn(fileContent(spot)))]],
  "io.BytesIO": ["io:BytesIO", (spot) => [{ kind: "scalar", type: "bytes", value: textIn(fileContent(spot), true) }]],
  "re.Pattern": ["re:compile", () => [scalar("(\\w+)")]],
  "re.Match": ["re:match", () => [scalar("(\\w+) (\\w+)"), scalar("hello world")]],
  "collections.Counter": ["collections:Counter", () => [scalar("banana")]],
  "collections.defaultdict": [
    "collections:defaultdict",
    (spot) => [code(spot.usage.part("[]").calls("append").length ? "list" : "int"), makeDict(spot)],
  ],
  "collections.OrderedDict": ["collections:OrderedDict", (spot) => [makeDict(spot)]],
  "collections.deque": ["collections:deque", (spot) => [list(makeItems(spot))]],
  "PIL.Image": ["PIL:Image.new", () => [scalar("RGB"), tuple([scalar(32), scalar(32)]), scalar("teal")]],
  "matplotlib.axes.Axes": ["matplotlib.pyplot:gca"],
  "matplotlib.figure.Figure": ["matplotlib.pyplot:figure"],
  "bs4.BeautifulSoup": ["bs4:BeautifulSoup", (spot) => [scalar(markupFor(spot.usage, "html")), scalar("html.parser")]],
  "logging.Logger": ["logging:getLogger", () => [scalar("example")]],
  "argparse.ArgumentParser": ["argparse:ArgumentParser"],
  "queue.Queue": ["queue:Queue"],
  "decimal.Decimal": ["decimal:Decimal", () => [scalar("9.99")]],
  range: ["range", (spot) => [size(spot)]],
  iterator: ["iter", (spot) => [list(makeItems(spot))]],
  map: ["map", (spot) => [code("lambda item: item"), list(makeItems(spot))]],
  "array.array": ["array:array", (spot) => [scalar("i"), numbers(spot)]],
  "numpy.matrix": ["numpy:matrix", (spot) => [nestedNumbers(spot.choice.dimensions ?? [3, 3])]],
  "numpy.float64": ["numpy:float64", (spot) => [makeNumber(spot, "float")]],
  "numpy.int64": ["numpy:int64", (spot) => [makeNumber(spot, "int")]],
  "pandas.Timestamp": ["pandas:Timestamp", dayOf],
  "pandas.DatetimeIndex": ["pandas:date_range", (spot) => [scalar("2024-03-15"), code(`periods=${size(spot).value}`)]],
  "pandas.MultiIndex": [
    "pandas:MultiIndex.from_product",
    (spot) => [list([list([scalar("a")]), list(times(Number(size(spot).value), scalar))])],
  ],
};

export const LIBRARY_MAKERS: Record<string, Make> = {
  ...Object.fromEntries(
    Object.entries(RECIPES).map(([type, [callee, args]]): [string, Make] => [
      type,
      (spot) => call(type, callee, args?.(spot) ?? []),
    ]),
  ),
  "pandas.DataFrameGroupBy": (spot) => {
    const table = makeTable({
      ...spot,
      choice: { ...spot.choice, keys: ["group", "value", ...(spot.choice.keys ?? [])] },
    });
    return table.kind === "call" ? { ...table, type: "pandas.DataFrameGroupBy", suffix: '.groupby("group")' } : table;
  },
};
