import { fromRewrites, type Rewrite } from "../../src/fix/rewrites";
import type { ErrorRule } from "../../src/fix/rule";

const TEXT = { typed: { X: /^str$/ } };
const PARSED = "<datetime.datetime>.fromisoformat(X)";
const IS_TEXT = "`X` is text, and not yet a date.";
const today = (time: string) => `<datetime.datetime>.combine(<datetime.date>.today(), ${time})`;
const NO_DAY = "A time of day cannot be counted with until it has a date.";
const TEXT_AND_DATE =
  /'str' and '(datetime\.\w+|Timestamp)'|'(datetime\.\w+|Timestamp)' and 'str'|str \(not "datetime.timedelta/;

const REWRITES: Rewrite[] = [
  ...["X + Y", "X - Y", "Y - X", "X < Y", "X > Y", "X <= Y", "X >= Y", "Y < X", "Y > X", "Y <= X", "Y >= X"].map(
    (from): Rewrite => [TEXT_AND_DATE, from, PARSED, IS_TEXT, { ...TEXT, only: "X" }],
  ),
  [
    /'str' object has no attribute '(strftime|date|year|month|day|hour|weekday|timestamp|isoformat|isocalendar)'/,
    "X.M",
    PARSED,
    IS_TEXT,
    { ...TEXT, only: "X" },
  ],
  [
    /'str' object has no attribute 'strptime'/,
    "X.strptime(Y)",
    "<datetime.datetime>.strptime(X, Y)",
    "`strptime` belongs to the class, and takes the text.",
  ],
  [
    /descriptor 'strftime' .* 'str' object/,
    "X.strftime(REST)",
    "X.strptime(REST)",
    "`strftime` writes a date, and `strptime` reads one.",
  ],
  [
    /strptime\(\) argument 1 must be str, not (datetime|Timestamp)/,
    "F(X, Y)",
    "X",
    "`X` is a date already, with nothing left to read.",
  ],
  [
    /strptime\(\) argument 1 must be str, not Series/,
    "F(X, Y)",
    "<pandas.to_datetime>(X, format=Y)",
    "`strptime` reads one date, and `X` is a column.",
  ],
  [/'datetime.time' and 'datetime.timedelta'/, "X + Y", `(${today("X")} + Y).time()`, NO_DAY],
  [/'datetime.time' and 'datetime.timedelta'/, "X - Y", `(${today("X")} - Y).time()`, NO_DAY],
  [/'datetime.time' and 'datetime.time'/, "X - Y", `${today("X")} - ${today("Y")}`, NO_DAY],
  [
    /'datetime.timedelta' object has no attribute/,
    "X.hours",
    "X.total_seconds() // 3600",
    "A length of time keeps only days and seconds.",
  ],
  [
    /'datetime.timedelta' object has no attribute/,
    "X.minutes",
    "X.total_seconds() // 60",
    "A length of time keeps only days and seconds.",
  ],
  [/'datetime.date' object has no attribute/, "X.date()", "X", "`X` is a date already."],
  [
    /'datetime.date' object has no attribute '(timestamp|hour|minute|time|astimezone|tzinfo)'/,
    "X.M",
    "<datetime.datetime>.combine(X, <datetime.datetime>.min.time())",
    "`X` is a date with no time of day.",
    { only: "X" },
  ],
  [
    /type object 'datetime.date' has no attribute/,
    "X.now()",
    "X.today()",
    "A date has `today`, and only a datetime has `now`.",
  ],
  [
    /unbound method (datetime|date)\.\w+\(\) needs an argument/,
    "X.M()",
    "X.today().M()",
    "`X` is the class, and `M` needs a date.",
  ],
  [
    /'time.struct_time' object has no attribute/,
    "X.strftime(Y)",
    "<time.strftime>(Y, X)",
    "For a `struct_time`, `strftime` is a function of the module.",
  ],
  [
    /Tuple or struct_time argument required/,
    "T.strftime(F, X)",
    "T.localtime(X)",
    "`X` is a count of seconds, and not yet a time.",
    { only: "X", written: { T: /^time$/ } },
  ],
  [
    /(int|float)\(\) argument must be .* not '(datetime.datetime|Timestamp)'/,
    "F(X)",
    "F(X.timestamp())",
    "`X` is a date, and its timestamp is the number.",
  ],
  [
    /(int|float)\(\) argument must be .* not '(datetime.timedelta|Timedelta)'/,
    "F(X)",
    "F(X.total_seconds())",
    "`X` is a length of time, and its seconds are the number.",
  ],
  [
    /argument must be int or float, not str|'str' object cannot be interpreted/,
    "D.fromtimestamp(X, REST)",
    "float(X)",
    "`X` is text, and a timestamp is a number.",
    { only: "X" },
  ],
  [
    /'(datetime\.\w+|Timestamp)' object has no attribute '(split|startswith|strip|encode)'/,
    "X.M",
    "str(X)",
    "`X` is a date, and not text.",
    { only: "X" },
  ],
  [
    /'(datetime\.\w+|Timestamp)' object is not subscriptable/,
    "X[A:B]",
    "str(X)",
    "`X` is a date, and not text.",
    { only: "X" },
  ],
  [
    /'(datetime\.\w+|Timestamp)' object is not subscriptable/,
    "X[:B]",
    "str(X)",
    "`X` is a date, and not text.",
    { only: "X" },
  ],
  [/module 'time' has no attribute 'now'/, "T.now()", "<datetime.datetime>.now()", "`now` belongs to `datetime`."],
];

export const dateAndTime: ErrorRule = {
  name: "date-and-time",
  summary:
    "Turns text into a date, gives a time of day a date to count from, or uses the member that the class really has.",
  example: "import datetime\nday = '2024-03-01'\nprint(day + datetime.timedelta(days=1))",
  propose: (scene) => fromRewrites(scene, REWRITES),
};
