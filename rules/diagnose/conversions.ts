export interface Conversion {
  /** The error's message. */
  says: RegExp;
  /** The type of the value to convert, which is `$` in the template. */
  type: string;
  template: string;
  /** Follows the value's name. */
  why: string;
  imports?: string;
}

const row = (says: RegExp, type: string, template: string, why: string, imports?: string): Conversion => ({
  says,
  type,
  template,
  why,
  imports,
});

const TEXT_FOR_NUMBERS =
  /ufunc .* (did not contain a loop|not supported for the input)|flexible type|not supported between .*'(numpy.ndarray|str)' and '(int|float)'/;

export const CONVERSIONS: Conversion[] = [
  row(TEXT_FOR_NUMBERS, "ndarray", "$.astype(float)", "holds text, and numbers are needed"),
  row(TEXT_FOR_NUMBERS, "Series", "$.astype(float)", "holds text, and numbers are needed"),
  row(
    /not supported between instances of ('list' and 'int'|'int' and 'list')/,
    "list",
    "len($)",
    "is a list, and a number is compared with its length",
  ),
  row(
    /^'Response' object is not subscriptable|^'Response' object has no attribute '(get|items|keys)'/,
    "Response",
    "$.json()",
    "is the reply, and the data is its JSON",
  ),
  row(
    /type 'Response' has no len|(got|not) '?Response'?$/,
    "Response",
    "$.text",
    "is the reply, and its text is needed",
  ),
  row(/(got|not) '?HTTPResponse'?$/, "HTTPResponse", "$.read().decode()", "is the reply, and its text is needed"),
  row(
    /^'str' object has no attribute '(items|keys|values|get)'|^byte indices must be .* not str/,
    "str",
    "json.loads($)",
    "is still JSON text",
    "json",
  ),
  row(
    /^'_io.TextIOWrapper' object is not subscriptable|type '_io.TextIOWrapper' has no len/,
    "TextIOWrapper",
    "$.readlines()",
    "is an open file, and not yet its lines",
  ),
  row(
    /compare datetime.datetime to datetime.date|'datetime.datetime' and 'datetime.date'|'datetime.date' and 'datetime.datetime'/,
    "datetime",
    "$.date()",
    "has a time of day, and the other value is only a date",
  ),
  row(
    /can't (compare|subtract) offset-naive and offset-aware/,
    "datetime",
    "$.astimezone()",
    "needs a time zone, like the other value",
  ),
  row(
    /for [+-]=?: 'datetime.date(time)?' and 'int'/,
    "int",
    "datetime.timedelta(days=$)",
    "is a bare number, and a date moves by a length of time",
    "datetime",
  ),
  row(
    /'datetime.timedelta' and '(int|float)'|(got|not) 'datetime.timedelta'/,
    "timedelta",
    "$.total_seconds()",
    "is a length of time, and a number is needed",
  ),
  row(
    /'decimal.Decimal' and 'float'|'float' and 'decimal.Decimal'/,
    "Decimal",
    "float($)",
    "is a Decimal, which does not mix with a float",
  ),
  row(/can only concatenate list \(not "tuple/, "tuple", "list($)", "is a tuple, and a list is joined only to a list"),
  row(/can only concatenate tuple \(not "list/, "list", "tuple($)", "is a list, and a tuple is joined only to a tuple"),
  row(/can only concatenate tuple \(not "int/, "int", "($,)", "is one item, and a tuple of one needs a comma"),
  row(/can only concatenate tuple \(not "str/, "str", "($,)", "is one item, and a tuple of one needs a comma"),
  row(
    /for [-&|]: .*'list'.*'set'|for [-&|]: .*'set'.*'list'/,
    "list",
    "set($)",
    "is a list, and this operator works on sets",
  ),
  row(
    /expected string or bytes-like object, got 'list'|^(?!replace).*must be str, not list/,
    "list",
    '" ".join($)',
    "is a list, and one string is needed",
  ),
  row(
    /^'(Windows|Posix)Path' object has no attribute '(split|endswith|startswith|lower|find)'|(got|not) '?PosixPath'?$/,
    "PosixPath",
    "str($)",
    "is a path, and text is needed",
  ),
  row(
    /^'re.Match' object has no attribute|(got|not) '?re.Match'?$/,
    "Match",
    "$.group()",
    "is the match, and the text is its group",
  ),
  row(/^'coroutine' object (has no attribute|is not)/, "coroutine", "(await $)", "has no result until it is awaited"),
];
