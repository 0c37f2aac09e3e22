import { fromRewrites, type Rewrite } from "../../src/fix/rewrites";
import type { ErrorRule } from "../../src/fix/rule";

const FACTORY = "It takes a function that makes the default, and not the default itself.";
const SPREAD = "`X` holds all the values, and `*` spreads them out.";
const NO_FACTORY = /first argument must be callable or None/;

const LEVELS = ["debug", "info", "warning", "error"];

const REWRITES: Rewrite[] = [
  [NO_FACTORY, "F([], REST)", "F(list, REST)", FACTORY],
  [NO_FACTORY, "F(0, REST)", "F(int, REST)", FACTORY],
  [NO_FACTORY, "F(X, REST)", "F(lambda: X, REST)", FACTORY],
  [
    /(starts|ends)with first arg must be .* not (list|set)/,
    "F(X, REST)",
    "F(tuple(X), REST)",
    "Several choices have to come as a tuple.",
  ],
  [/isinstance\(\) arg 2/, "isinstance(X, [REST])", "isinstance(X, (REST,))", "Several types have to come as a tuple."],
  [
    /isinstance\(\) arg 2/,
    "isinstance(X, Y)",
    "type(X).__name__ == Y",
    "`Y` is the name of a type, and not the type.",
    { typed: { Y: /^str$/ }, written: { Y: /^['"]/ } },
  ],
  [
    /replace\(\) takes at least 2/,
    "X.replace(Y)",
    'X.replace(Y, "")',
    "`replace` also needs what to put in its place.",
  ],
  [/strip expected at most 1/, "F(X, Y)", "F(X + Y)", "It takes all the characters as one string."],
  [/sort\(\) takes no positional/, "X.sort(F, REST)", "X.sort(key=F, REST)", "`sort` takes its key only by name."],
  [
    /object is not callable/,
    "F(REST, key=X[Y])",
    "F(REST, key=lambda item: item[Y])",
    "`key` takes a function, which is called for each item.",
  ],
  [
    /<lambda>\(\) missing 1 required/,
    "F(REST, key=lambda A, B: C)",
    "F(REST, key=lambda pair: (lambda A, B: C)(*pair))",
    "The key is given each item as one value.",
  ],
  [
    /missing \d required positional/,
    "map(F, X)",
    "<itertools.starmap>(F, X)",
    "`map` passes each item as one argument, and `starmap` spreads it out.",
  ],
  [
    /missing \d required positional/,
    "P.map(F, X)",
    "P.starmap(F, X)",
    "`map` passes each item as one argument, and `starmap` spreads it out.",
  ],
  [
    /'(function|type|builtin_function_or_method)' object is not iterable|'list' object is not callable/,
    "M(X, F)",
    "M(F, X)",
    "The function comes first, and then the items.",
    { written: { M: /^(map|filter|reduce)$/, F: /^(lambda\b|[\w.]+$)/ }, typed: { X: /^(list|tuple|str|range)$/ } },
  ],
  [/^IndexError: Replacement index/, "S.format(X)", "S.format(*X)", SPREAD, { typed: { X: /^(list|tuple)$/ } }],
  [
    /^KeyError/,
    "S.format(X)",
    "S.format(**X)",
    "`X` holds the names, and `**` spreads them out.",
    { typed: { X: /^dict$/ } },
  ],
  [
    /Unknown format code 'd' for object of type 'float'/,
    "S.format(X)",
    "S.format(round(X))",
    "`d` formats only whole numbers.",
  ],
  [/os.PathLike object, not (list|tuple)/, "P.join(X)", "P.join(*X)", SPREAD],
  [
    /join\(\) argument must be .* not '(int|float)/,
    "P.join(REST, X)",
    "str(X)",
    "Each part of a path is text.",
    { only: "X" },
  ],
  [
    /takes 0 positional arguments but 1/,
    "F(X)",
    "F(**X)",
    "`X` holds the keywords, and `**` spreads them out.",
    { typed: { X: /^dict$/ } },
  ],
  [
    /can't convert non-string with explicit base/,
    "int(X, Y)",
    "int(str(X), Y)",
    "Digits in another base have to come as text.",
  ],
  [/ord\(\) expected string of length 1, but int/, "ord(X)", "X", "`X` is a number already, as is each item of bytes."],
  [
    /'float' object cannot be interpreted as an integer/,
    "range(A, B, C)",
    "<numpy.arange>(A, B, C)",
    "`range` takes only whole steps.",
    { written: { C: /^-?\d*\.\d*[1-9]/ } },
  ],
  [
    /execute(\(\))? (expected|takes) at most 2/,
    "C.execute(S, REST)",
    "C.execute(S, (REST,))",
    "The values of a query come as one tuple.",
  ],
  [
    /statement uses 1, and there are|parameters are of unsupported type/,
    "C.execute(S, (X))",
    "C.execute(S, (X,))",
    "A tuple of one needs a comma.",
  ],
  [
    /statement uses 1, and there are|parameters are of unsupported type/,
    "C.execute(S, X)",
    "C.execute(S, (X,))",
    "The values of a query come as one tuple.",
    { typed: { X: /^(str|int|float)$/ } },
  ],
  [
    /Random.random\(\) takes no arguments/,
    "R.random(A, B)",
    "R.uniform(A, B)",
    "`random` takes no bounds, and `uniform` does.",
  ],
  [
    /randint\(\) missing 1 required/,
    "R.randint(X)",
    "R.randrange(X)",
    "`randint` needs both bounds, and `randrange` only the upper.",
  ],
  [
    /'list' object has no attribute 'group/,
    "R.findall(REST)",
    "R.search(REST)",
    "`findall` gives a list of strings, and `search` a match.",
    { anywhere: true },
  ],
  ...LEVELS.map(
    (level): Rewrite => [
      /'int' object is not callable/,
      `logging.${level.toUpperCase()}(REST)`,
      `logging.${level}(REST)`,
      "That is the level, and the function is written in small letters.",
    ],
  ),
  ...LEVELS.map(
    (level): Rewrite => [
      /Level not an integer/,
      `logging.${level}`,
      `logging.${level.toUpperCase()}`,
      "That is the function, and the level is written in capitals.",
    ],
  ),
  [
    /a coroutine (was expected|or an awaitable is required)/i,
    "L.M(F)",
    "F()",
    "`F` has to be called to make a coroutine.",
    { only: "F", typed: { F: /^(function|method)$/ }, written: { F: /^[\w.]+$/ } },
  ],
  [
    /can't be (awaited|used in 'await')/,
    "await time.sleep(X)",
    "await <asyncio.sleep>(X)",
    "Only asyncio's `sleep` can be awaited.",
  ],
  [/can't be (awaited|used in 'await')/, "await X", "X", "`X` gives its result at once, with nothing to wait for."],
  [
    /group argument must be None/,
    "T(F, REST)",
    "T(target=F, REST)",
    "The function to run is given by name, as `target`.",
  ],
  [/module 'json' has no attribute/, "J.parse", "J.loads", "In Python, JSON is read with `loads`."],
  [/module 'json' has no attribute/, "J.stringify", "J.dumps", "In Python, JSON is written with `dumps`."],
  [
    /'int' object is not iterable/,
    "I.M(X, REST)",
    "range(X)",
    "`X` is a number, and `M` takes items.",
    { only: "X", typed: { X: /^int$/ }, written: { M: /^(permutations|combinations|product|choice|sample)$/ } },
  ],
  [
    /object is not callable/,
    "return F()",
    "return F",
    "A decorator returns its inner function, and does not call it.",
    { anywhere: true, written: { F: /^_?(wrap|inner|deco)\w*$/ } },
  ],
  [
    /unexpected keyword argument 'loop'|\*loop\* parameter was removed/,
    "F(REST, loop=L)",
    "F(REST)",
    "Since Python 3.10, asyncio always uses the running loop.",
  ],
];

export const callForm: ErrorRule = {
  name: "call-form",
  summary:
    "Gives a builtin or a standard function its arguments in the form that it takes: a tuple, a function, a keyword, spread out.",
  example: "from collections import defaultdict\ngroups = defaultdict([])",
  propose: (scene) => fromRewrites(scene, REWRITES),
};
