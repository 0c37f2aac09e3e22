import { words } from "../libraries/table";

/** What a value of the type can do, apart from its named members. */
export type Trait =
  | "iterate"
  | "length"
  | "position"
  | "key"
  | "slice"
  | "grid"
  | "store"
  | "mapping"
  | "number"
  | "order"
  | "bits"
  | "join"
  | "subtract"
  | "hash"
  | "call"
  | "enter";

export interface ValueType {
  name: string;
  traits: Set<string>;
  /** How likely it is before any evidence, on a log scale. */
  prior: number;
}

const SEQUENCE = "iterate length position slice order";
const MAPPING = "iterate length position key store mapping bits";
const NUMBER = "number order hash subtract";
const VECTOR = `${SEQUENCE} store number subtract bits`;
const MOMENT = "order hash subtract join";

const ROWS: [name: string, prior: number, traits: string][] = [
  ["str", 2, `${SEQUENCE} join hash`],
  ["int", 1.9, `${NUMBER} bits`],
  ["list", 2.1, `${SEQUENCE} join store`],
  ["dict", 1.5, MAPPING],
  ["float", 1, NUMBER],
  ["tuple", 0.8, `${SEQUENCE} join hash`],
  ["set", 0.6, "iterate length order bits subtract"],
  ["bool", 0.5, `${NUMBER} bits`],
  ["bytes", 0, `${SEQUENCE} join hash`],
  ["function", 0, "call hash"],
  ["pandas.DataFrame", 0.5, "iterate length key slice store number order subtract bits"],
  ["numpy.ndarray", 0.4, `${VECTOR} grid`],
  ["pandas.Series", 0.2, `${VECTOR} key`],
  ["datetime.datetime", 0, MOMENT],
  ["datetime.date", -0.2, MOMENT],
  ["datetime.timedelta", -0.5, MOMENT],
  ["pathlib.Path", -0.3, "hash order"],
  ["io.TextIOWrapper", -0.2, "iterate enter hash"],
  ["io.StringIO", -1, "iterate enter hash"],
  ["io.BytesIO", -1, "iterate enter hash"],
  ["re.Pattern", -0.5, "hash"],
  ["re.Match", -1.5, "hash position"],
  ["collections.Counter", -0.5, `${MAPPING} join subtract`],
  ["collections.defaultdict", -0.6, MAPPING],
  ["collections.OrderedDict", -0.7, MAPPING],
  ["collections.deque", -0.5, "iterate length position store join"],
  ["PIL.Image", -1, "enter"],
  ["matplotlib.axes.Axes", -1.5, "hash"],
  ["matplotlib.figure.Figure", -1.6, "hash"],
  ["bs4.BeautifulSoup", -1.5, "hash"],
  ["logging.Logger", -1, "hash"],
  ["argparse.ArgumentParser", -1, "hash"],
  ["queue.Queue", -1, "hash"],
  ["complex", -2, "number hash subtract"],
  ["decimal.Decimal", -2, NUMBER],
  ["range", -2, `${SEQUENCE} hash`],
  ["iterator", -2, "iterate hash"],
  ["map", -2.5, "iterate hash"],
  ["array.array", -2, `${SEQUENCE} join store`],
  ["numpy.matrix", -2, `${VECTOR} grid`],
  ["numpy.float64", -2, NUMBER],
  ["numpy.int64", -2, `${NUMBER} bits`],
  ["pandas.Timestamp", -2, MOMENT],
  ["pandas.DatetimeIndex", -2, `${SEQUENCE} join subtract`],
  ["pandas.MultiIndex", -2.5, SEQUENCE],
  ["pandas.DataFrameGroupBy", -2.5, "iterate length key"],
];

/** The real types that we can make a value of. */
export const REAL_TYPES: ValueType[] = ROWS.map(([name, prior, traits]) => ({
  name,
  prior,
  traits: new Set(words(traits)),
}));

/** An instance of an invented class, which can do whatever is asked of it. */
export const OBJECT = "object";
export const CLASS = "class";
export const isInvented = (type: string): boolean => type === OBJECT || type === CLASS;

export const JSON_TYPES = ["dict", "list", "str", "int", "float", "bool"];
export const hasTrait = (type: string, trait: Trait): boolean =>
  REAL_TYPES.find(({ name }) => name === type)?.traits.has(trait) ?? false;
