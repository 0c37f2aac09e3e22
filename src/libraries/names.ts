import { table } from "../python/table";

// What the words of a name suggest.

/** Word → the type that it suggests. */
export const TYPE_WORDS = table<string>([
  [
    "n i j k m num number count counter total index idx size length len width height depth age year month day hour minute second port id limit step start stop end offset level max min threshold score int integer times code pid pos position quantity qty rank epochs seed timeout a b x y z",
    "int",
  ],
  [
    "price amount discount tax rate ratio weight temperature temp radius alpha beta gamma epsilon eps tolerance tol distance angle lat lon latitude longitude probability prob float percent salary cost balance speed delay scale",
    "float",
  ],
  [
    "s str string text txt name title label word line sentence message msg url path filename fname filepath dir directory folder key char ch letter prefix suffix pat pattern regex query sql email password username token host html xml content body description city country cmd command sep fmt encoding address phrase paragraph",
    "str",
  ],
  ["l lst list li seq sequence iterable xs ys items values elements nums stack", "list"],
  [
    "d dict dictionary dct dic map mapping kwargs config cfg settings options params headers cache environ lookup payload",
    "dict",
  ],
  ["tuple tup tpl pair point shape", "tuple"],
  ["set seen visited", "set"],
  ["flag condition cond debug verbose enabled done found ok valid running bool", "bool"],
  ["bytes blob", "bytes"],
  ["df dataframe frame dataset", "pandas.DataFrame"],
  ["series ser", "pandas.Series"],
  ["arr array ndarray matrix mat vec vector", "numpy.ndarray"],
  ["dt datetime now timestamp", "datetime.datetime"],
  ["date today birthday", "datetime.date"],
  ["delta timedelta", "datetime.timedelta"],
  ["f fp fh fo file infile outfile", "io.TextIOWrapper"],
  ["img image im", "PIL.Image"],
  ["ax axes", "matplotlib.axes.Axes"],
  ["fig figure", "matplotlib.figure.Figure"],
  ["soup", "bs4.BeautifulSoup"],
  ["logger", "logging.Logger"],
  ["func fn function callback predicate", "function"],
  [
    "self cls obj object instance request response client session model app widget root window driver conn connection cursor db",
    "object",
  ],
]);

const PEOPLE = ["Grace", "Ada", "Linus", "Guido", "Barbara"];

/** Word → values to take in turn. They are out of order, so that sorting shows. */
export const TEXTS = table<string[]>([
  ["name person author student employee customer player friend people", PEOPLE],
  ["user username login", PEOPLE.map((name) => name.toLowerCase())],
  ["email mail", PEOPLE.map((name) => `${name.toLowerCase()}@example.com`)],
  ["word fruit item token tag", ["pear", "apple", "fig", "plum", "lime"]],
  [
    "s str string text txt sentence line message msg content body description phrase paragraph",
    ["the quick brown fox", "jumps over", "the lazy dog"],
  ],
  ["title subject", ["Dune", "Emma", "Beloved"]],
  ["char ch c letter character", ["b", "a", "c", "e", "d"]],
  ["key k", ["a", "b", "c", "d", "e"]],
  ["column col", ["A", "B", "C", "D", "E"]],
  ["url link href uri endpoint", ["https://example.com/page", "https://example.com/about", "https://example.com/news"]],
  ["host hostname domain server", ["example.com", "example.org", "example.net"]],
  ["ip", ["192.0.2.1", "192.0.2.2", "192.0.2.3"]],
  ["path file filename fname filepath src source", ["data.txt", "notes.txt", "report.txt"]],
  ["dst dest destination", ["copy.txt"]],
  ["dir directory folder dirname root", ["data", "docs", "images"]],
  ["ext extension suffix", [".txt", ".csv", ".png"]],
  ["city town location", ["Oslo", "Lima", "Tokyo"]],
  ["country", ["Norway", "Peru", "Japan"]],
  ["region area", ["north", "south", "north", "east"]],
  ["category group type kind class label", ["b", "a", "b", "c"]],
  ["color colour", ["red", "green", "blue"]],
  ["status state", ["open", "closed", "open"]],
  ["date day", ["2024-03-15", "2024-01-08", "2024-07-22"]],
  ["time", ["14:30:00", "09:15:00", "18:45:00"]],
  ["password secret", ["not-a-real-secret"]],
  ["pat pattern regex", ["(\\w+)"]],
  ["sep separator delimiter", [","]],
  ["encoding charset", ["utf-8"]],
  ["html markup", ["<p>Hello, <b>world</b></p>"]],
  ["json", ['{"name": "Ada"}']],
  ["cmd command", ["echo hello"]],
  ["method", ["GET"]],
  ["version", ["1.2.3"]],
  ["phone", ["555-0100", "555-0101", "555-0102"]],
  ["answer choice", ["yes", "no"]],
]);

export const NUMBERS = table<number[]>([
  ["price cost amount balance", [9.5, 4.25, 12.75, 7.5, 3.25]],
  ["salary income revenue sale", [5200, 4100, 6300]],
  ["age", [36, 21, 54, 29, 43]],
  ["year", [2024, 2019, 2022]],
  ["score grade mark", [88, 72, 95, 64, 79]],
  ["temperature temp", [21.5, 18, 25.5]],
  ["discount tax rate ratio alpha beta probability prob", [0.5, 0.25, 0.75]],
  ["epsilon eps tolerance tol", [0.001]],
  ["lat latitude lon longitude", [48.86, 35.68, 59.91]],
  ["port", [8080]],
  ["width", [8, 6]],
  ["height", [6, 4]],
  ["i j k index idx pos position", [1, 0, 2]],
  ["start low lo begin min offset first", [1]],
  ["stop end high hi max limit last", [10]],
  ["step id", [1, 2, 3, 4, 5]],
  ["timestamp epoch", [1710513000]],
  ["returncode errno", [0]],
]);

/** Attributes that are None at the end of a chain, so that a walk along it stops. */
export const LINK_WORDS = new Set(["next", "prev", "parent", "left", "right"]);

/** The words of a name, last first, since the last says most: "userNames2" gives "names", "user". */
export function wordsOf(name: string): string[] {
  const parts = name
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);
  return parts.map((word) => word.replace(/^(my|your|some)(?=.{3})/, "")).reverse();
}

export function singular(word: string): string {
  if (/ies$/.test(word) && !/series$/.test(word)) return `${word.slice(0, -3)}y`;
  return /[^sui]s$/.test(word) && !/series$/.test(word) ? word.slice(0, -1) : word;
}

/** The entry for the most telling word of the name. */
export function byName<T>(entries: Map<string, T>, name: string): T | undefined {
  return wordsOf(name)
    .map((word) => entries.get(word) ?? entries.get(singular(word)))
    .find((entry) => entry !== undefined);
}

export function suggestedType(name: string): string | undefined {
  const parts = wordsOf(name);
  const [last = "", first = ""] = [parts[0], parts.at(-1)];
  if (parts.length > 1 && /^(is|has|can|should|use)$/.test(first)) return "bool";
  if (parts.length > 1 && /^(n|num|max|min)$/.test(first)) return "int";
  if (/^df[a-z]{0,2}$/.test(first)) return "pandas.DataFrame";
  if (parts.length > 1 && /^(list|dict)$/.test(first)) return first;
  const compound = /(list|dict|name|path|string)$/.exec(last)?.[1] ?? "";
  const direct = TYPE_WORDS.get(last) ?? TYPE_WORDS.get(compound);
  if (direct || singular(last) !== last) return direct ?? "list";
  return TEXTS.has(last)
    ? "str"
    : parts
        .filter((word) => word.length > 1)
        .map((word) => TYPE_WORDS.get(word))
        .find(Boolean);
}
