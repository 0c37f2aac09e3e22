import { expect, test } from "vitest";
import { knowledge } from "../../rules";
import type { Failure } from "../engine/runner";
import { readSource } from "../libraries/source";
import { loadParser } from "../python/tree";
import { needsModules, runProgram } from "../sandbox/testing";

const SHAPE = "class Shape:\n    def area(self, scale):\n        return self.size\n";

const CASES: [code: string, words: string][] = [
  [
    "names = ['b']\nnames = names.sort()\nnames[0]",
    "`names.sort()` works in place and returns None, so `names` is None on line 3.",
  ],
  ["def f():\n    print(1)\nfor x in f(): pass", "`f()` on line 3 has no `return` with a value"],
  ["import re\nre.match('a', 'b').group()", "`re.match('a', 'b')` on line 2 returns None when nothing matches."],
  ["print(total)", "`total` is used on line 1, but nothing defines or imports it."],
  ["total = 1\nprint(totl)", "Is it meant to be `total`?"],
  ["def f():\n    n = 1\nprint(n)", "exists only inside `f`, which line 1 defines"],
  ["f()\ndef f(): pass", "before line 2 defines it"],
  ["class A:\n    def f(self): pass\n    def g(self): f()\nA().g()", "belongs to the class `A`"],
  ["n = 0\ndef f():\n    n += 1\nf()", "declare `global n`"],
  ["n = 1\ndel n\nn", "after line 2 deletes it"],
  ["try: 1 / 0\nexcept Exception as e: pass\ne", "only while the `except` block of line 2 runs"],
  ["n = 3\nfor pair in zip([1], n): pass", "`n` is an integer (`3`) on line 2. It has no items to go through."],
  ["xrange(3)", "was removed in Python 3. Use `range`."],
  ["x = true", "Is it meant to be `True`?"],
  ["import urllib2", "Use `urllib.request`"],
  ["import shop_tools", "`shop_tools`, imported on line 1, is not installed"],
  ["from itertools import izip", "`itertools.izip` on line 1 was removed in Python 3. Use `zip`."],
  ["open('a.csv')", "needs `a.csv`"],
  ["input()", "`input()` on line 1 waits for a line"],
  ["return 1", "`return 1` on line 1 only works inside a function"],
  ["{}.has_key(1)", "`dict.has_key` on line 1 was removed in Python 3. Use `key in d`."],
  ["KeyError().message", "Use `str(error)`"],
  ["iter([]).next()", "Use `next(x)`"],
  ["import datetime\ndatetime.now()", "Write `datetime.datetime.now`"],
  ["from datetime import datetime\ndatetime.datetime", "no longer means the module"],
  ["import math\nmath.sqr", "Is it meant to be `sqrt`?"],
  ["seen = {}\nseen.add(1)", "A dictionary has no `add`. `{}` makes a dictionary. Start with `set()`."],
  ["s = 'a'.upper\ns.strip()", "`'a'.upper()` would call it"],
  ["class A:\n    def _init_(self): self.n = 1\nA().n", "The name must be `__init__`"],
  ["class A:\n    def load(self): self.n = 1\nA().n", "line 2, in `load`, sets it, but has not run"],
  [`${SHAPE}Shape().area(1)`, "The `Shape` object has no `size` on line 3"],
  [`${SHAPE}Shape().area()`, "`Shape.area(self, scale)`, defined on line 2, needs `scale`"],
  [`${SHAPE}Shape.area(2)`, "`Shape` on line 4 is the class itself"],
  [
    `${SHAPE}Shape().area(1, 2)`,
    "takes 2 positional arguments, but the call on line 4 gives it 3, counting the object",
  ],
  [`${SHAPE}Shape().area(size=1)`, "has no parameter `size`"],
  [`${SHAPE}Shape().area(1, scale=1)`, "gets `scale` twice"],
  [`${SHAPE}Shape(1)`, "the class has no `__init__`"],
  ["class A:\n    def f(): pass\nA().f()", "has no `self` parameter"],
  ["[].append(1, 2)", "takes 1 positional argument, but the call on line 1 gives it 2."],
  ["sorted([], cmp=max)", "`key=functools.cmp_to_key(...)`"],
  ["sum = 0\nsum([1])", "Line 1 gives `sum` a new meaning, which hides the builtin"],
  ["xs = [1]\nxs(0)", "use square brackets"],
  ["import random\nrandom()", "perhaps `random.random(...)`"],
  ["n = 5\nlen(n)", "`n` is an integer (`5`) on line 2"],
  ["range(4 / 2)", "`4 / 2` is a float on line 1. `range()` needs a whole number. Divide with `//`"],
  ["xs = ['1']\nint(xs)", "Work on the list's items one by one."],
  ["','.join([1])", "an item is an integer"],
  ["import json\njson.dumps({1})", "holds a set"],
  ["b'a'.split(',')", "`.encode()`"],
  ["n = 1\n'a'.replace('a', n)", "`'a'.replace()` needs text"],
  [
    "age = 7\n'I am ' + age",
    "`'I am '` is a string and `age` is an integer (`7`), so `+` on line 2 cannot combine them.",
  ],
  ["n = '3'\nn > 2", "`n` is a string (`'3'`) and `2` is an integer, so `>` on line 2 cannot compare them."],
  ["n = None\nn += 1", "`n` is None on line 2"],
  ["n = '3'\nn * 1.5", "It can only repeat a whole number of times."],
  ["n = '3'\nn % 2", "takes no remainder"],
  ["n = 0\n1 / n", "`n` is zero on line 2"],
  ["n = 3\nfor i in n: pass", "use `range(n)`"],
  ["n = 3\n1 in n", "`n` is an integer (`3`) on line 2"],
  ["n = 3\na, b = n", "`n` is an integer (`3`) on line 2. One value cannot be split"],
  ["a, b = 1, 2, 3", "`a, b` on line 1 needs 2 values, but `1, 2, 3` has 3 values."],
  ["len[1]", "Call it with round brackets"],
  ["{}.keys()[0]", "Make a `list()` of it first"],
  ["s = 'ab'\ns[0] = 'c'", "`s` is a string (`'ab'`) on line 2"],
  ["xs = ['a']\nfor x in xs:\n    xs[x]", "The loop on line 2 gives the items themselves"],
  ["s = 'ab'\ns['name']", "Only a dictionary has names for keys"],
  ["k = [1]\n{k: 2}", "`k` is a list (`[1]`) on line 2"],
  [
    "xs = [1, 2]\ni = 2\nxs[i]",
    "`xs` has 2 items, the last at index 1, so there is nothing on line 3 at `i`, which is 2.",
  ],
  ["d = {'a': 1}\nd['b']", "`d` has no key `'b'` on line 2. It is `{'a': 1}`."],
  ["class A:\n    def __init__(self):\n        self.n = 1\n        n\nA()", "Write `self.n`"],
  ["class A:\n    first = A()", "inside its own definition"],
  ["import json\njson.loads('{a}')", "in double quotes: line 1 column 2"],
  ["import asyncio\nasyncio.get_event_loop()", "Use `asyncio.run()`"],
  [
    "import argparse\np = argparse.ArgumentParser()\np.add_argument('a')\np.parse_args()",
    "The program quits on line 4",
  ],
  ["int('1.5')", "Use `float()`"],
  ["def f(): f()\nf()", "The calls of `f` on line 1 go ever deeper"],
  ["n = 1\nassert n == 2", "The check `n == 2` on line 2 is false. Here `n` is `1`."],
  ["raise ValueError('too big')", "The code itself raises on line 1 `ValueError`: too big."],
  [
    "xs = [1]\nxs.remove(2)",
    "`xs.remove(2)` on line 2 fails with `ValueError`: list.remove(x): x not in list. Here `xs` is `[1]`.",
  ],
];

async function failureOf(code: string): Promise<Failure> {
  const { failure } = await runProgram(code);
  if (!failure) throw new Error("The code did not fail");
  return failure;
}

async function explain(failure: Failure, code: string): Promise<string> {
  const notices = new Set<string>();
  const said = knowledge.explain(failure, readSource(code, await loadParser()), notices);
  expect([...notices]).toEqual([]);
  return said;
}

test.each(CASES)("explains %j", async (code, words) => {
  const failure = await failureOf(code);
  expect(await explain(failure, code)).toContain(words);
  // A failure in a supplied line comes with no frame of the snippet.
  expect(await explain({ ...failure, frames: [] }, "")).not.toMatch(/undefined|on line \d|``|^$/);
});

test.for([
  ["np.ones(2) + np.ones(3)", "shapes `(2,)` and `(3,)`"],
  ["pd.to_datetime(['1/2'], format='%Y')", "is not in the form `%Y`"],
  ["np.ones(2)[0.5]", "an index that is no whole number"],
  ["np.isnan(np.array(['a']))", "on line 2 is given items of a type that it does not work on"],
  ["float(np.ones(2))", "needs one number, and is given a whole array"],
  ["bool(pd.Series([1, 2]))", "A whole Series is used as one condition"],
  ["pd.DataFrame().append({})", "pd.concat"],
] as const)("explains the library's error in %j", async ([line, words], context) => {
  await needsModules(context, "pandas");
  const code = `import numpy as np, pandas as pd\n${line}`;
  expect(await explain(await failureOf(code), code)).toContain(words);
});
