import generated from "./modules.generated.json";
import { table, words } from "./table";

const STANDARD: Record<string, string> = generated.standard;
const EXPORTS = new Map(Object.entries({ ...STANDARD, ...generated.packages }));

/** Name → the module that it usually stands for. */
const ALIASES = new Map(
  words(`np=numpy pd=pandas plt=matplotlib.pyplot mpl=matplotlib sns=seaborn nx=networkx sp=scipy sp=sympy sym=sympy
  tf=tensorflow tk=tkinter ET=xml.etree.ElementTree etree=xml.etree.ElementTree mp=multiprocessing dt=datetime it=itertools
  mdates=matplotlib.dates mpimg=matplotlib.image mpatches=matplotlib.patches mcolors=matplotlib.colors mticker=matplotlib.ticker
   LA=numpy.linalg sa=sqlalchemy op=operator osp=os.path px=plotly.express go=plotly.graph_objects cv=cv2
  sm=statsmodels.api`).map((pair) => pair.split("=") as [string, string]),
);

/** Well-known packages that the generated table does not list. */
const PACKAGES = new Set(
  words(`scipy sklearn cv2 torch tensorflow keras flask django pygame nltk boto3 serial psutil lxml dateutil PIL selenium
  xlrd xlsxwriter psycopg2 pymongo pylab scrapy discord plotly tqdm`),
);

/** Names of packages that are known well enough to import on sight. */
const FROM_PACKAGES = table<string>([
  ["BeautifulSoup", "bs4"],
  ["Image ImageDraw ImageFont ImageOps ImageFilter ImageChops ImageEnhance", "PIL"],
  [
    "DataFrame Series Timestamp Timedelta MultiIndex DatetimeIndex Categorical date_range to_datetime read_csv",
    "pandas",
  ],
  ["array arange linspace zeros ones ndarray meshgrid nan", "numpy"],
  ["pyplot", "matplotlib"],
  ["relativedelta", "dateutil.relativedelta"],
  ["load_workbook Workbook", "openpyxl"],
  ["tqdm", "tqdm"],
  ["Flask jsonify render_template Blueprint", "flask"],
  ["create_engine", "sqlalchemy"],
  ["train_test_split", "sklearn.model_selection"],
  ["webdriver", "selenium"],
  ["nn", "torch"],
  ["symbols", "sympy"],
]);

/** Standard modules whose plain-worded names are still worth importing, likeliest first. */
const EVERYDAY = table<string>([
  ["defaultdict OrderedDict Counter deque namedtuple ChainMap", "collections"],
  ["datetime date timedelta timezone", "datetime"],
  ["sleep time strftime mktime gmtime localtime", "time"],
  ["reduce partial wraps cache", "functools"],
  [
    "chain product permutations combinations groupby islice cycle repeat accumulate tee starmap takewhile dropwhile compress",
    "itertools",
  ],
  ["sqrt floor ceil sin cos tan exp log factorial gcd radians isnan pi inf", "math"],
  ["randint randrange choice shuffle sample uniform random", "random"],
  ["deepcopy copy", "copy"],
  ["itemgetter attrgetter methodcaller", "operator"],
  ["Path", "pathlib"],
  ["pprint", "pprint"],
  ["glob", "glob"],
  ["listdir getcwd makedirs environ", "os"],
  ["isfile isdir basename dirname abspath splitext exists", "os.path"],
  ["Decimal", "decimal"],
  ["Fraction", "fractions"],
  ["Enum auto", "enum"],
  ["Thread Lock Timer", "threading"],
  ["Pool Process", "multiprocessing"],
  ["Queue", "queue"],
  ["Popen PIPE", "subprocess"],
  ["StringIO BytesIO", "io"],
  ["ABC ABCMeta abstractmethod", "abc"],
  ["dataclass field asdict", "dataclasses"],
  ["contextmanager closing", "contextlib"],
  ["Iterable Iterator Mapping Sequence Callable Hashable", "collections.abc"],
  ["Any List Dict Set Tuple Optional Union Type Generic Protocol Literal cast overload", "typing"],
  ["urlopen urlparse urlencode urljoin", "urllib"],
  ["mean median stdev", "statistics"],
  ["heappush heappop heapify", "heapq"],
  ["timeit", "timeit"],
  ["argv stdin stdout stderr", "sys"],
  ["ascii_letters ascii_lowercase ascii_uppercase punctuation", "string"],
]);

/** Names that are used as plain values, and not called. */
export const CONSTANTS = new Set(
  words("pi inf nan PIPE argv stdin stdout stderr environ ascii_letters ascii_lowercase ascii_uppercase punctuation"),
);

/** The generated table was made on Linux, and lacks these. */
export const WINDOWS_ONLY = new Set(
  words(
    "os.startfile os.add_dll_directory ctypes.windll ctypes.WinDLL ctypes.oledll ctypes.WinError subprocess.STARTUPINFO subprocess.CREATE_NO_WINDOW subprocess.CREATE_NEW_CONSOLE subprocess.DETACHED_PROCESS sys.getwindowsversion",
  ),
);

const exportSets = new Map<string, Set<string>>();

export function exportsOf(module: string): Set<string> | undefined {
  const text = EXPORTS.get(module);
  if (text !== undefined && !exportSets.has(module)) exportSets.set(module, new Set(words(text)));
  return exportSets.get(module);
}

export const isStandard = (module: string): boolean => Object.hasOwn(STANDARD, module);
export const isKnownModule = (module: string): boolean => EXPORTS.has(module);

/** The modules that a name could be: by its own name, by an alias, or as the last part of a dotted one. */
export function modulesNamed(name: string): string[] {
  const own = EXPORTS.has(name) || PACKAGES.has(name) ? [name] : [];
  const nested = [...EXPORTS.keys()].filter((module) => module.endsWith(`.${name}`));
  return [...new Set([...own, ...(ALIASES.has(name) ? [ALIASES.get(name) as string] : []), ...nested])];
}

export const isUsualName = (name: string, module: string): boolean => name === module || ALIASES.get(name) === module;

/** Modules that export the name. A plain word counts only where it is an everyday import. */
export function modulesExporting(name: string): string[] {
  const everyday = EVERYDAY.get(name);
  const distinctive = /[a-z][A-Z]|^[A-Z]{2,}[a-z]|[a-z]{2}_[a-z]{2}|^[a-z]{9,}$/.test(name);
  const searched = Object.keys(STANDARD).filter(
    (module) => (distinctive || module.split(".")[0] === everyday) && !/^(tkinter|turtle|builtins)/.test(module),
  );
  const found = searched
    .filter((module) => ` ${STANDARD[module]} `.includes(` ${name} `))
    .sort((a, b) => a.length - b.length);
  const first = everyday && exportsOf(everyday)?.has(name) ? everyday : undefined;
  return [...new Set([first, FROM_PACKAGES.get(name), ...found.slice(0, 2)].filter((module) => module !== undefined))];
}

export const isBuiltin = (name: string): boolean => exportsOf("builtins")?.has(name) ?? false;
