type Replacements = Record<string, string>;

const FRAME_AND_SERIES: Replacements = {
  append: "`pd.concat([a, b])`",
  ix: "`.loc` for labels or `.iloc` for positions",
  sort: "`.sort_values()` or `.sort_index()`",
  order: "`.sort_values()`",
  as_matrix: "`.to_numpy()`",
  iteritems: "`.items()`",
  get_value: "`.at[]`",
  set_value: "`.at[]`",
  irow: "`.iloc[]`",
  icol: "`.iloc[:, n]`",
  convert_objects: "`pd.to_numeric()` or `.infer_objects()`",
  reindex_axis: "`.reindex()`",
  from_csv: "`pd.read_csv()`",
};

/** What took the place of an attribute, by its owner: a type's bare name, or a module's name. */
const ATTRIBUTES: Record<string, { from: string; now: Replacements }> = {
  dict: {
    from: "Python 3",
    now: {
      has_key: "`key in d`",
      iteritems: "`.items()`",
      iterkeys: "`.keys()`",
      itervalues: "`.values()`",
      viewitems: "`.items()`",
      viewkeys: "`.keys()`",
      viewvalues: "`.values()`",
    },
  },
  str: { from: "Python 3", now: { decode: "the string as it is, since only bytes need decoding" } },
  bytes: { from: "Python 3", now: { encode: "the bytes as they are, or `.decode()` to get text" } },
  function: {
    from: "Python 3",
    now: {
      func_name: "`__name__`",
      func_code: "`__code__`",
      func_doc: "`__doc__`",
      func_defaults: "`__defaults__`",
      func_globals: "`__globals__`",
      func_closure: "`__closure__`",
      func_dict: "`__dict__`",
    },
  },
  method: { from: "Python 3", now: { im_self: "`__self__`", im_func: "`__func__`", im_class: "`__self__.__class__`" } },
  BaseException: { from: "Python 3", now: { message: "`str(error)`" } },
  Thread: { from: "Python 3.9", now: { isAlive: "`.is_alive()`" } },
  Element: { from: "Python 3.9", now: { getchildren: "`list(element)`", getiterator: "`.iter()`" } },
  TestCase: { from: "Python 3.12", now: { assertEquals: "`assertEqual`", assertItemsEqual: "`assertCountEqual`" } },
  string: {
    from: "Python 3",
    now: {
      letters: "`string.ascii_letters`",
      lowercase: "`string.ascii_lowercase`",
      uppercase: "`string.ascii_uppercase`",
      maketrans: "`str.maketrans`",
      join: "`separator.join(parts)`",
      split: "`text.split()`",
      replace: "`text.replace()`",
      atoi: "`int()`",
    },
  },
  sys: { from: "Python 3", now: { maxint: "`sys.maxsize`", setdefaultencoding: "`encoding=` where a file is opened" } },
  os: { from: "Python 3", now: { getcwdu: "`os.getcwd()`", errno: "`import errno`" } },
  time: { from: "Python 3.8", now: { clock: "`time.perf_counter()`" } },
  itertools: {
    from: "Python 3",
    now: {
      izip: "`zip`",
      imap: "`map`",
      ifilter: "`filter`",
      izip_longest: "`itertools.zip_longest`",
      ifilterfalse: "`itertools.filterfalse`",
    },
  },
  urllib: {
    from: "Python 3",
    now: {
      urlopen: "`urllib.request.urlopen`",
      urlretrieve: "`urllib.request.urlretrieve`",
      ...Object.fromEntries(
        ["urlencode", "quote", "quote_plus", "unquote"].map((name) => [name, `\`urllib.parse.${name}\``]),
      ),
    },
  },
  collections: {
    from: "Python 3.10",
    now: Object.fromEntries(
      ["Callable", "Iterable", "Iterator", "Mapping", "MutableMapping", "Sequence", "MutableSet", "Hashable"].map(
        (name) => [name, `\`collections.abc.${name}\``],
      ),
    ),
  },
  inspect: { from: "Python 3.11", now: { getargspec: "`inspect.signature`" } },
  asyncio: { from: "Python 3.11", now: { coroutine: "`async def`" } },
  base64: { from: "Python 3.9", now: { encodestring: "`base64.encodebytes`", decodestring: "`base64.decodebytes`" } },
  fractions: { from: "Python 3.9", now: { gcd: "`math.gcd`" } },
  DataFrame: { from: "pandas", now: { ...FRAME_AND_SERIES, applymap: "`.map()`" } },
  Series: { from: "pandas", now: { ...FRAME_AND_SERIES, reshape: "`.to_numpy().reshape()`" } },
  ExcelWriter: { from: "pandas", now: { save: "`.close()`" } },
  pandas: {
    from: "pandas",
    now: {
      rolling_mean: "`.rolling(n).mean()`",
      ewma: "`.ewm(...).mean()`",
      datetime: "`datetime.datetime`",
      np: "`import numpy as np`",
      Panel: "a DataFrame with a MultiIndex",
      TimeGrouper: "`pd.Grouper`",
      value_counts: "`Series.value_counts()`",
    },
  },
  numpy: {
    from: "NumPy",
    now: {
      int: "`int`",
      float: "`float`",
      object: "`object`",
      str: "`str`",
      float_: "`np.float64`",
      NaN: "`np.nan`",
      Inf: "`np.inf`",
      product: "`np.prod`",
      in1d: "`np.isin`",
      asscalar: "`.item()`",
    },
  },
  "PIL.Image": { from: "Pillow", now: { ANTIALIAS: "`Image.LANCZOS`" } },
};

/** Built-in names of Python 2. */
export const REMOVED_NAMES = new Map(
  Object.entries({
    xrange: "`range`",
    raw_input: "`input`",
    unicode: "`str`",
    basestring: "`str`",
    long: "`int`",
    unichr: "`chr`",
    reduce: "`functools.reduce`",
    reload: "`importlib.reload`",
    execfile: "`exec(open(path).read())`",
    cmp: "`(a > b) - (a < b)`",
    StandardError: "`Exception`",
  }),
);

export const REMOVED_MODULES = new Map(
  Object.entries({
    urllib2: "`urllib.request`",
    urlparse: "`urllib.parse`",
    httplib: "`http.client`",
    Queue: "`queue`",
    ConfigParser: "`configparser`",
    cPickle: "`pickle`",
    StringIO: "`io`",
    cStringIO: "`io`",
    Tkinter: "`tkinter`",
    HTMLParser: "`html.parser`",
    SocketServer: "`socketserver`",
    BaseHTTPServer: "`http.server`",
    SimpleHTTPServer: "`http.server`",
    __builtin__: "`builtins`",
    commands: "`subprocess`",
    imp: "`importlib`",
    distutils: "`setuptools`",
  }),
);

/** Keyword arguments, by the name of the function. */
export const REMOVED_KEYWORDS = new Map(
  Object.entries({
    "sort cmp": "`key=functools.cmp_to_key(...)`",
    "sorted cmp": "`key=functools.cmp_to_key(...)`",
    "read_csv error_bad_lines": '`on_bad_lines="skip"`',
    "read_csv delim_whitespace": '`sep=r"\\s+"`',
    "read_csv squeeze": '`.squeeze("columns")`',
    "read_excel sheetname": "`sheet_name=`",
    "fillna method": "`.ffill()` or `.bfill()`",
    "drop_duplicates cols": "`subset=`",
  }),
);

/** "was removed in Python 3. Use `.items()`.", for an attribute of one of the owners. */
export function removal(owners: string[], name: string): string | undefined {
  for (const owner of owners) {
    const entry = Object.hasOwn(ATTRIBUTES, owner) ? ATTRIBUTES[owner] : undefined;
    if (!entry || !Object.hasOwn(entry.now, name)) continue;
    return `was removed ${entry.from.startsWith("Python") ? "in" : "from"} ${entry.from}. Use ${entry.now[name]}.`;
  }
  return undefined;
}
