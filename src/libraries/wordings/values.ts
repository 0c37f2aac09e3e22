import type { FaultOf } from "../../python/fault";
import { count, misshapen, missingKeys, misuse, unparsable, type Wording, wording } from "./wording";

const cutOut = (needs: FaultOf<"fragment">["needs"]) => () => ({ kind: "fragment" as const, needs });

const unpacking =
  (problem: "few" | "many"): Wording["fault"] =>
  ({ expected, got }) => ({ kind: "unpack", problem, expected: Number(expected), got: count(got) });

/** Python's own words for code that is out of place, and for a value that will not do. */
export const VALUE_WORDINGS: Wording[] = [
  wording("SyntaxError", cutOut("function"), { "'return' outside function": "return" }),
  wording("SyntaxError", cutOut("generator"), { "'yield{_...}' outside function": "yield" }),
  wording("SyntaxError", cutOut("coroutine"), {
    "'await' outside": "await x",
    "'async {_}' outside": "async with x: pass",
    "asynchronous comprehension outside": "[x async for x in y]",
  }),
  wording("SyntaxError", cutOut("loop"), { "'break' outside loop": "break", "not properly in loop": "continue" }),
  wording("SyntaxError", cutOut("closure"), { nonlocal: "nonlocal x" }),
  wording("RuntimeError", cutOut("method"), { "super(): no arguments": "super()" }),
  wording("ImportError", cutOut("package"), { "relative import": "from . import x" }),

  wording("OperationalError", ({ table }) => ({ kind: "database", table }), {
    "no such table: main.{table}": "sqlite3.connect(':memory:').execute('create index i on t (a)')",
    "no such table: {table}": "sqlite3.connect(':memory:').execute('select * from t')",
    "unable to open database": "sqlite3.connect('no/such.db')",
  }),
  wording("ValueError", missingKeys, { "x not in {_}": "[].index(1)" }),

  wording("ValueError", unpacking("few"), {
    "not enough values to unpack (expected {_...}{expected}, got {got})": "a, b = [1]",
  }),
  wording("ValueError", unpacking("many"), {
    "too many values to unpack (expected {expected}, got {got})": "a, b = [1, 2, 3]",
    "too many values to unpack (expected {expected})": "a, b = 'abc'",
  }),
  wording("IndexError", misuse("format-index"), { "Replacement index {index} out of range": "'{}'.format()" }),
  wording("IndexError", () => ({ kind: "index" }), { "out of range": "[][0]" }),
  wording("ValueError", misuse("format-code"), {
    "Unknown format code '{_}' for object of type '{type}'": "f'{1.5:d}'",
  }),
  wording("TypeError", misuse("format-code"), { "unsupported format string passed to {type}.__format__": "f'{[]:d}'" }),
  wording("TypeError", misuse("format-surplus"), { "not all arguments converted": "'a' % 1" }),
  wording("TypeError", misuse("format-shortage"), { "not enough arguments for format": "'%s %s' % 1" }),

  wording("ValueError", unparsable("int"), { "invalid literal for int() with base {_}: {text...}": "int('a')" }),
  wording("ValueError", unparsable("float"), { "could not convert string to float: {text...}": "float('a')" }),
  wording("InvalidOperation", unparsable("float"), { ConversionSyntax: "decimal.Decimal('a')" }),
  wording("ValueError", unparsable("date"), {
    "time data {text...} does not match format {pattern...}": "time.strptime('a', '%Y')",
    "Invalid isoformat string: {text...}": "datetime.date.fromisoformat('a')",
  }),
  wording("ValueError", unparsable("url"), { "unknown url type: {text...}": "urllib.request.urlopen('a')" }),
  wording("ValueError", unparsable("encoded"), {
    "non-hexadecimal": "bytes.fromhex('zz')",
    "Non-hexadecimal": "binascii.unhexlify('zz')",
    "Incorrect padding": "base64.b64decode('ab')",
    "Invalid base64": "base64.b64decode('a')",
  }),

  wording("ValueError", misuse("closed-file"), {
    "I/O operation on closed file": "f = io.StringIO(); f.close(); f.read()",
  }),
  wording("UnsupportedOperation", misuse("file-mode"), { "not {able}": "open('main.py').write('a')" }),
  wording("TypeError", misuse("not-a-file"), {
    "file must have {_...}'{method}'": "import pickle; pickle.dump(1, 'a')",
    'must have a "{method}" method': "csv.writer('a')",
  }),
  wording("TypeError", misuse("not-a-sequence"), { "Population must be a sequence": "random.sample({1}, 1)" }),
  wording("TypeError", misuse("time-zone"), {
    "offset-naive and offset-aware": "now = datetime.datetime.now(); now - now.astimezone()",
  }),
  wording("RuntimeError", misuse("no-event-loop"), {
    "no current event loop": "import asyncio; asyncio.get_event_loop()",
  }),
  wording("AttributeError", misuse("read-only"), {
    "property '{name}' of '{type}' object has no setter": "class A:\n x = property()\nA().x = 1",
    "'{type}' object attribute '{name}' is read-only": "[].append = 1",
  }),
  wording("RuntimeError", misuse("changed-size"), {
    "{type} changed size during iteration": "d = {1: 1}\nfor k in d: d[2] = 1",
  }),
  wording("ValueError", misshapen("length"), { "larger than population": "random.sample([], 1)" }),
];

const aboutSize = (error: string): Wording[] => [
  wording(error, misshapen("columns"), { columns: "" }),
  wording(error, misshapen("dimensions"), { dimension: "", "-D": "", "-d": "", "1D": "", "2D": "", axis: "" }),
  wording(error, misshapen("length"), { shape: "", size: "", length: "", Length: "", empty: "", "out of range": "" }),
];

/** Libraries say in countless ways that sizes do not fit, so these come last, and have no one example. */
export const SIZE_WORDINGS: Wording[] = ["ValueError", "IndexError", "TypeError"].flatMap(aboutSize);
