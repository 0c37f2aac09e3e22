import { lacking, type Wording, wanting, wording } from "./wording";

const operands =
  (written?: string): Wording["fault"] =>
  ({ operator = written ?? "", left, right }) => ({
    kind: "operands",
    operator,
    types: [left, right].filter((type) => type !== undefined),
  });

/** Python's own words for a value of the wrong type. */
export const TYPE_WORDINGS: Wording[] = [
  wording("TypeError", lacking("call"), {
    "'{type}' object is not callable": "x = 1; x()",
    "must be callable": "collections.defaultdict(1)",
  }),
  wording("TypeError", lacking("subscript"), {
    "'{type}' object is not subscriptable": "x = 1; x[0]",
    "type '{class}' is not subscriptable": "int[0]",
  }),
  wording("TypeError", lacking("set-item"), { "'{type}' object does not support item assignment": "x = (); x[0] = 1" }),
  wording("TypeError", lacking("delete-item"), {
    "'{type}' object doesn't support item deletion": "x = (); del x[0]",
    "'{type}' object does not support item deletion": "x = 1; del x[0]",
  }),
  wording("TypeError", lacking("unpack"), { "cannot unpack non-iterable {type} object": "a, b = 1" }),
  wording("TypeError", lacking("contains"), { "argument of type '{type}' is not": "1 in 2" }),
  wording("TypeError", lacking("iterate"), {
    "'{type}' object is not iterable": "list(1)",
    "must be an iterable, not {type}": "print(*1)",
    "can only join an iterable": "''.join(1)",
    "must assign iterable": "[1][::2] = 1",
    "not iterable": "dict([1])",
  }),
  wording("TypeError", lacking("next"), {
    "'{type}' object is not an iterator": "next([])",
    "returned non-iterator of type '{type}'": "class A:\n def __iter__(self): return []\nlist(A())",
  }),
  wording("TypeError", lacking("reverse"), { "'{type}' object is not reversible": "reversed({1})" }),
  wording("TypeError", lacking("mapping"), {
    "'{type}' object is not a mapping": "{**[]}",
    "must be a mapping, not {type}": "print(**[])",
    "format requires a mapping": "'%(a)s' % 1",
  }),
  wording("TypeError", lacking("length"), { "object of type '{type}' has no len()": "len(1)" }),
  wording("TypeError", lacking("hash"), { "unhashable type: '{type}'": "hash([])" }),
  wording("TypeError", lacking("with"), {
    "'{type}' object does not support the context manager": "with 1: pass",
    "'{type}' object does not support the asynchronous context": "async def f():\n async with 1: pass\nf().send(None)",
  }),
  wording("TypeError", lacking("await"), {
    "'{type}' object can't be awaited": "async def f(): await 1\nf().send(None)",
  }),

  wording("TypeError", operands("**"), { "operand type(s) for ** or pow(): '{left}' and '{right}'": "'a' ** 2" }),
  wording("TypeError", operands(), {
    "unsupported operand type(s) for {operator...}: '{left}' and '{right}'": "1 + 'a'",
    "'{operator...}' not supported between instances of '{left}' and '{right}'": "1 < 'a'",
    "bad operand type for unary {operator...}: '{left}'": "-'a'",
    "bad operand type for {operator}(): '{left}'": "abs('a')",
  }),
  wording("TypeError", operands("+"), {
    'can only concatenate {left} (not "{right}")': "'a' + 1",
    "can't concat {right} to {left}": "b'a' + 'b'",
  }),
  wording("TypeError", operands("*"), { "can't multiply sequence by non-int of type '{right}'": "'a' * 1.5" }),

  wording("TypeError", wanting("int", "index"), {
    "{within} indices must be integers or slices, not {got}": "x = []; x['a']",
    "{within} indices must be integers, not '{got}'": "x = 'a'; x['a']",
    "{within} indices must be integers or None": "x = []; x['a':]",
    "{within} index must be integer, not '{got}'": "collections.deque()[1:]",
  }),
  wording("TypeError", wanting("int"), {
    "'{got}' object cannot be interpreted as an integer": "range('a')",
    "%{format} format: an integer is required, not {got}": "'%x' % 'a'",
  }),
  wording("TypeError", wanting("float"), {
    "{within}() argument must be a string or a real number, not '{got}'": "float([])",
    "{within}() argument must be a string, a bytes-like object or a real number, not '{got}'": "int([])",
    "must be real number, not {got}": "math.sqrt('a')",
    "a real number is required, not {got}": "'%d' % 'a'",
    "type {got} doesn't define __round__": "round('a')",
  }),
  wording("TypeError", wanting("bytes", "item"), { "expected a bytes-like object, {got} found": "b''.join(['a'])" }),
  wording("TypeError", wanting("bytes"), {
    "a bytes-like object is required, not '{got}'": "io.BytesIO().write('a')",
    "should be integer or bytes-like object, not '{got}'": "b'a'.find('a')",
    "must be bytes or a tuple of bytes, not {got}": "b'a'.startswith('a')",
    "need a bytes-like object, {got} found": "str(1, 'utf-8')",
    "object supporting the buffer API required": "hashlib.md5(1)",
  }),
  wording("TypeError", wanting("bytes", "argument", "str"), {
    "must be encoded before hashing": "hashlib.md5('a')",
    "cannot use a bytes pattern on a string-like object": "re.match(b'a', 'a')",
    "string argument without an encoding": "bytes('a')",
    "POST data should be bytes": "urllib.request.urlopen('http://example.invalid', 'a')",
  }),
  wording("TypeError", wanting("str", "argument", "bytes"), {
    "cannot use a string pattern on a bytes-like object": "re.match('a', b'a')",
  }),
  wording("error", wanting("bytes", "argument", "str"), { "must be a bytes object": "struct.pack('s', 'a')" }),
  wording("Error", wanting("str", "item"), { "iterator should return strings, not {got}": "next(csv.reader([b'a']))" }),
  wording("TypeError", wanting("str", "item"), { "expected str instance, {got} found": "''.join([1])" }),
  wording("TypeError", wanting("str", "result"), {
    "{within} returned non-string (type {got})": "class A:\n def __str__(self): return 1\nstr(A())",
  }),
  wording("TypeError", wanting("path"), {
    "os.PathLike object, not {got}": "open([])",
    "os.PathLike object, not '{got}'": "os.path.join('a', 1)",
    "os.PathLike{_...}, not {got}": "os.stat([])",
    "os.PathLike{_...}, not '{got}'": "pathlib.Path(1)",
  }),
  wording("TypeError", wanting("str"), {
    "{within} object must be str, bytes or bytearray, not {got}": "json.loads({})",
    "{within}() argument{_...}must be str, not {got}": "io.TextIOWrapper(io.BytesIO()).write(1)",
    "{within} first arg must be str or a tuple of str, not {got}": "'a'.startswith([])",
    "must be str{_...}, not {got}": "'a'.split(1)",
    "expected string or bytes-like object, got '{got}'": "re.match('a', 1)",
    "string argument expected, got '{got}'": "io.StringIO().write(1)",
    "'{within...}' requires string as left operand, not {got}": "1 in 'a'",
    "{within}() expected string of length 1, but {got} found": "ord(1)",
    "first argument must be string or compiled pattern": "re.compile(1)",
    "str expected, not {got}": "os.environ['A'] = 1",
  }),
  wording("TypeError", wanting("json"), { "Object of type {got} is not JSON serializable": "json.dumps({1})" }),
  wording("TypeError", wanting("exception"), {
    "exceptions must derive from BaseException": "raise 1",
    "catching classes that do not inherit from BaseException": "try: 1 / 0\nexcept int: pass",
  }),
  // Any other function that says what it takes.
  wording("TypeError", ({ wanted = "", got }) => ({ kind: "type", wanted, got, role: "argument" }), {
    "must be {wanted...}, not '{got}'": "setattr(os.path, 1, 1)",
    "must be {wanted...}, not {got}": "heapq.heapify(1)",
  }),
];
