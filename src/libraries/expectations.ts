import { table, within, words } from "./table";

/** What a function wants of an argument. */
export interface Expectation {
  name: string;
  /** The types that do, best first. */
  types: string[];
  /** What its items should be. */
  item?: string;
  /** A value that does, where not every value of the type would. */
  sample?: string;
}

const ARRAYS = "numpy.ndarray list tuple pandas.Series numpy.matrix pandas.DataFrame range array.array";
const NUMBERS = "int float numpy.float64 numpy.int64";
const SEQUENCES = `list tuple str set dict ${ARRAYS} bytes collections.deque collections.Counter collections.defaultdict collections.OrderedDict pandas.DatetimeIndex`;

const KINDS: Record<string, [types: string, more?: { item?: string; sample?: string }]> = {
  int: ["int numpy.int64"],
  number: [NUMBERS],
  magnitude: [`${NUMBERS} complex ${ARRAYS}`],
  str: ["str"],
  bytes: ["bytes"],
  char: ["str", { sample: "a" }],
  path: ["str pathlib.Path", { sample: "data.txt" }],
  csv: ["str pathlib.Path io.StringIO", { sample: "data.csv" }],
  workbook: ["str pathlib.Path", { sample: "data.xlsx" }],
  picture: ["str pathlib.Path", { sample: "photo.png" }],
  folder: ["str pathlib.Path", { sample: "data" }],
  url: ["str", { sample: "https://example.com/page" }],
  regex: ["str re.Pattern", { sample: "(\\w+)" }],
  subject: ["str"],
  numeral: [`str ${NUMBERS} bool`],
  code: ["str", { sample: "1 + 2" }],
  command: ["str list", { sample: "echo hello" }],
  module: ["str", { sample: "math" }],
  attribute: ["str", { sample: "__doc__" }],
  encoding: ["str", { sample: "utf-8" }],
  mode: ["str", { sample: "w" }],
  column: ["str", { sample: "A" }],
  colour: ["str", { sample: "red" }],
  dtype: ["str", { sample: "float64" }],
  zone: ["str", { sample: "UTC" }],
  sql: ["str", { sample: "SELECT 1" }],
  when: ["str pandas.Series list", { sample: "2024-03-15", item: "when" }],
  dated: ["str"],
  format: ["str", { sample: "%Y-%m-%d" }],
  axis: ["int"],
  function: ["function"],
  class: ["class"],
  sized: [SEQUENCES],
  iterator: ["iterator map io.TextIOWrapper"],
  numbers: [`list tuple set ${ARRAYS} map iterator dict`, { item: "number" }],
  strs: ["list tuple set str map iterator dict", { item: "str" }],
  rows: ["list tuple", { item: "sized" }],
  array: [`${ARRAYS} ${NUMBERS}`, { item: "number" }],
  arrays: ["list tuple numpy.ndarray", { item: "array" }],
  matrix: ["numpy.ndarray list numpy.matrix pandas.DataFrame", { item: "numbers" }],
  shape: ["int tuple", { item: "int" }],
  table: ["pandas.DataFrame pandas.Series"],
  tables: ["list", { item: "table" }],
  records: ["dict list numpy.ndarray pandas.Series pandas.DataFrame tuple", { item: "numbers" }],
  labels: ["list tuple pandas.DatetimeIndex pandas.MultiIndex numpy.ndarray str", { item: "str" }],
  dict: ["dict collections.OrderedDict collections.Counter collections.defaultdict list"],
  data: ["dict list str int float tuple"],
  file: ["io.TextIOWrapper io.StringIO"],
  binary: ["io.BytesIO"],
  figure: ["matplotlib.figure.Figure"],
  axes: ["matplotlib.axes.Axes"],
  image: ["PIL.Image"],
};

/** Function → what each positional argument should be. A final "*" repeats the one before, and "-" is anything. */
const SIGNATURES = table<string>([
  [
    `range chr bin hex oct ${within("random", "randint randrange seed")} ${within("math", "factorial gcd comb")} ${within("datetime", "date datetime")} date datetime`,
    "int *",
  ],
  [
    `divmod pow time.sleep random.uniform ${within("math", "sqrt floor ceil log log10 log2 exp sin cos tan radians degrees pow fabs isnan atan2 hypot trunc")}`,
    "number *",
  ],
  [
    `.fromtimestamp .utcfromtimestamp ${within("time", "localtime gmtime ctime")} timedelta datetime.timedelta`,
    "number",
  ],
  ["round", "number int"],
  ["abs", "magnitude"],
  ["int float complex decimal.Decimal Decimal", "numeral int"],
  ["ord", "char"],
  [
    `len sorted reversed enumerate list tuple set frozenset iter any all collections.Counter collections.deque .extend ${within("random", "choice shuffle")} .writerow`,
    "sized",
  ],
  ["zip itertools.chain itertools.product itertools.zip_longest", "sized *"],
  [`random.sample ${within("itertools", "combinations permutations islice")}`, "sized int"],
  ["next", "iterator"],
  [`sum ${within("statistics", "mean median stdev mode")} heapq.heapify`, "numbers"],
  [".join .writelines", "strs"],
  [".writerows .from_iterable", "rows"],
  ["map filter functools.reduce itertools.filterfalse", "function sized *"],
  [
    `functools.partial functools.wraps collections.defaultdict .apply .submit numpy.vectorize numpy.frompyfunc numpy.fromfunction numpy.apply_along_axis ${within("inspect", "signature getsource getfullargspec")}`,
    "function",
  ],
  ["isinstance", "- class"],
  ["pytest.raises pytest.warns", "class"],
  ["os.utime", "path numbers"],
  ["issubclass", "class class"],
  ["getattr setattr hasattr delattr", "- attribute"],
  ["eval exec compile", "code"],
  ["__import__ importlib.import_module", "module"],
  ["dict .update collections.OrderedDict collections.ChainMap urllib.parse.urlencode", "dict *"],
  ["json.dumps yaml.dump pickle.dumps", "data"],
  ["json.dump", "data file"],
  ["pickle.dump", "data binary"],
  ["json.load csv.writer csv.DictWriter", "file"],
  ["pickle.load", "binary"],
  [
    `json.loads ast.literal_eval bs4.BeautifulSoup io.StringIO shlex.split .write .startswith .endswith .split .strip .rstrip .lstrip .find ${within("textwrap", "wrap fill dedent")} re.escape urllib.parse.quote`,
    "str",
  ],
  [
    `io.BytesIO ${within("hashlib", "md5 sha1 sha256")} base64.b64encode zlib.compress binascii.hexlify .sendall`,
    "bytes",
  ],
  ["open io.open codecs.open", "path mode"],
  [
    `Path pathlib.Path ${within("os", "remove stat unlink utime chmod")} ${within("os.path", "exists isfile basename dirname splitext split abspath realpath getsize getmtime normpath expanduser")} glob.glob numpy.loadtxt numpy.genfromtxt`,
    "path",
  ],
  [`os.rename ${within("shutil", "copy copy2 copyfile move")}`, "path path"],
  ["os.path.join", "folder path *"],
  [`${within("os", "listdir chdir walk scandir mkdir makedirs rmdir")} os.path.isdir shutil.rmtree`, "folder"],
  ["pandas.read_csv .to_csv", "csv"],
  ["pandas.read_excel openpyxl.load_workbook .to_excel", "workbook"],
  ["PIL.Image.open matplotlib.pyplot.imread .savefig", "picture"],
  [
    `${within("requests", "get post put delete head")} ${within("urllib.request", "urlopen Request urlretrieve")} urllib.parse.urlparse`,
    "url",
  ],
  [within("re", "search match fullmatch findall finditer split compile"), "regex subject"],
  [within("re", "sub subn"), "regex str subject"],
  [".match .search .findall .finditer .fullmatch", "subject"],
  [".sub", "str subject"],
  [`os.system os.popen ${within("subprocess", "run call Popen check_output check_call")}`, "command"],
  [".strptime", "dated format"],
  [".strftime", "format"],
  ["pandas.to_datetime pandas.Timestamp dateutil.parser.parse .fromisoformat", "when"],
  ["requests.request", "str url"],
  ["pytz.timezone zoneinfo.ZoneInfo", "zone"],
  [".encode .decode", "encoding"],
  [".execute", "sql"],
  [".astype", "dtype"],
  [".groupby .sort_values .set_index", "column"],
  [".isin", "numbers"],
  [within("numpy", "zeros ones empty"), "shape"],
  [
    `${within("numpy", "arange eye identity")} ${within("numpy.random", "rand randn randint seed")} .head .tail`,
    "int *",
  ],
  ["numpy.linspace", "number number int"],
  [within("numpy", "concatenate vstack hstack stack column_stack dstack"), "arrays"],
  [
    `${within("numpy.linalg", "inv det eig eigvals svd qr solve pinv")} ${within("numpy", "trace diag fliplr flipud rot90 triu tril")} .imshow .matshow .pcolor .contour seaborn.heatmap PIL.Image.fromarray`,
    "matrix",
  ],
  [within("numpy", "reshape resize repeat tile split array_split roll percentile round around delete"), "array int"],
  [".plot .scatter .bar .barh .hist .pie .boxplot .errorbar .fill_between", "array array"],
  ["matplotlib.pyplot.close", "figure"],
  ["pandas.concat", "tables"],
  ["pandas.merge", "table table"],
  [`.merge ${within("pandas", "pivot_table melt get_dummies")}`, "table"],
  ["pandas.DataFrame DataFrame", "records labels labels"],
  ["pandas.Series Series", "numbers labels"],
  [`.paste PIL.ImageDraw.Draw`, "image"],
]);

const KEYWORDS = table<string>([
  ["key target func default_factory callback", "function"],
  ["axis", "axis"],
  ["url", "url"],
  ["encoding", "encoding"],
  ["columns fieldnames", "labels"],
  ["dtype", "dtype"],
  ["color", "colour"],
  ["sep end delimiter", "char"],
  ["headers params", "dict"],
  ["file", "file"],
  ["ax", "axes"],
  ["days hours minutes seconds weeks periods bins timeout maxlen n k", "int"],
  ["tz", "zone"],
]);

export function expectation(name: string | undefined): Expectation | undefined {
  const kind = name === undefined ? undefined : KINDS[name];
  return kind && name ? { name, types: [...new Set(words(kind[0]))], ...kind[1] } : undefined;
}

/** `callee` is a qualified name, or ".method". */
export function expectedOf(callee: string, position: number | string): Expectation | undefined {
  if (typeof position === "string") return expectation(KEYWORDS.get(position));
  const last = callee.slice(callee.lastIndexOf(".") + 1);
  const bare =
    callee === last
      ? ["math", "itertools", "collections", "functools"].map((module) => `${module}.${last}`)
      : [`.${last}`];
  const signature = [callee, ...bare].map((name) => SIGNATURES.get(name)).find(Boolean);
  if (!signature) return callee.startsWith("numpy.") && position < 2 ? expectation("array") : undefined;
  const kinds = words(signature);
  return expectation(kinds.at(-1) === "*" ? kinds[Math.min(position, kinds.length - 2)] : kinds[position]);
}
