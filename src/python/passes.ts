import { table } from "./table";
import { EACH } from "./uses";

// How values travel through the functions that Python and its libraries provide. Keys are last names.

/** Where in the result the items of the first argument end up. */
export const ITEM_ROUTES = table<string[]>([
  ["sorted list tuple set frozenset reversed iter tqdm islice cycle deque sample chain", [EACH]],
  ["enumerate", [EACH, "[1]"]],
  ["next max min choice", []],
  ["combinations permutations product", [EACH, EACH]],
]);

/** The result is the argument at this position, or a copy of it. */
export const SAME_VALUE = table<number>([
  ["copy deepcopy closing", 0],
  ["cast", 1],
]);

/** These call their first argument on the items of the others. */
export const APPLIERS = new Set(["map", "filter", "filterfalse", "takewhile", "dropwhile"]);

/** Functions that read a format out of their first argument, by qualified name. */
export const PARSERS = table<string>([
  ["json.load json.loads simplejson.loads simplejson.load ast.literal_eval literal_eval", "json"],
  ["yaml.load yaml.safe_load yaml.full_load", "yaml"],
  ["tomllib.load tomllib.loads", "toml"],
  ["pickle.load pickle.loads cPickle.load", "pickle"],
  ["csv.reader", "csv-rows"],
  ["csv.DictReader", "csv-records"],
  ["pandas.read_csv pandas.read_table", "table"],
  ["numpy.loadtxt numpy.genfromtxt", "numbers"],
  ["bs4.BeautifulSoup BeautifulSoup pandas.read_html", "html"],
  ["xml.etree.ElementTree.fromstring xml.etree.ElementTree.parse ET.fromstring ET.parse", "xml"],
  ["xml.dom.minidom.parse xml.dom.minidom.parseString minidom.parse minidom.parseString", "xml"],
  ["PIL.Image.open Image.open matplotlib.pyplot.imread", "image"],
  ["zipfile.ZipFile ZipFile", "zip"],
  ["io.StringIO io.BytesIO StringIO BytesIO io.TextIOWrapper", "stream"],
]);
