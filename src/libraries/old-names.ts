import { table, words } from "./table";

// What an older Python or library merely named differently. What is gone altogether is a bug, and is not here.

const pairs = (text: string) => words(text).map((pair) => pair.split("=") as [string, string]);

/** Old builtin → today's, as "module:name" where it needs an import. */
export const OLD_BUILTINS = new Map(
  pairs(`xrange=range raw_input=input unicode=str basestring=str long=int unichr=chr StandardError=Exception
  reload=importlib:reload intern=sys:intern izip=zip imap=map ifilter=filter izip_longest=itertools:zip_longest
  WindowsError=OSError display=print`),
);

/** "module.old" → today's. */
export const OLD_MEMBERS = new Map([
  ...pairs(`itertools.izip=zip itertools.imap=map itertools.ifilter=filter itertools.ifilterfalse=itertools:filterfalse
  itertools.izip_longest=itertools:zip_longest time.clock=time:perf_counter sys.maxint=sys:maxsize os.getcwdu=os:getcwd
  string.letters=string:ascii_letters string.lowercase=string:ascii_lowercase string.uppercase=string:ascii_uppercase
  string.maketrans=str.maketrans fractions.gcd=math:gcd inspect.getargspec=inspect:getfullargspec
  base64.encodestring=base64:encodebytes base64.decodestring=base64:decodebytes operator.div=operator:truediv
  configparser.SafeConfigParser=configparser:ConfigParser asyncio.TimeoutError=TimeoutError`),
  ...words(
    "Iterable Iterator Mapping MutableMapping Sequence MutableSequence Set MutableSet Callable Hashable Sized",
  ).map((name) => [`collections.${name}`, `collections.abc:${name}`] as const),
  ...words("urlopen urlretrieve").map((name) => [`urllib.${name}`, `urllib.request:${name}`] as const),
  ...words("urlencode quote unquote quote_plus unquote_plus").map(
    (name) => [`urllib.${name}`, `urllib.parse:${name}`] as const,
  ),
]);

/** Old module → the modules that hold its names today. */
export const OLD_MODULES = table<string[]>([
  ["urllib2", ["urllib.error", "urllib.parse", "urllib.request"]],
  ["urlparse", ["urllib.parse"]],
  ["StringIO cStringIO", ["io"]],
  ["cPickle", ["pickle"]],
  ["ConfigParser", ["configparser"]],
  ["Queue", ["queue"]],
  ["httplib", ["http.client"]],
  ["cookielib", ["http.cookiejar"]],
  ["HTMLParser", ["html.parser"]],
  ["SocketServer", ["socketserver"]],
  ["BaseHTTPServer SimpleHTTPServer", ["http.server"]],
  ["thread", ["_thread"]],
  ["__builtin__", ["builtins"]],
  ["commands", ["subprocess"]],
  ["simplejson", ["json"]],
  ["BeautifulSoup", ["bs4"]],
]);
