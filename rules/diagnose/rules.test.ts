import { describe, expect, test } from "vitest";
import { fixOf } from "../../src/fix/testing";
import { needsModules } from "../../src/sandbox/testing";
import { fixRules } from ".";

/** What each rule's own example must come to hold. */
const EXAMPLES: Record<string, string> = {
  "removed-api": "if 'Ada' in ages:",
  "misspelt-name": "print(message.upper())",
  "out-of-scope": "print(self.limit)",
  "incomplete-class": "self.age = age\n        self.name = name",
  "reused-name": "word_value = ord(word[i])\n    print(word_value)",
  "wrong-variable": "sum(squares)",
  "one-step-too-many": "[score * 2 for",
  "argument-count": "def greet(name):",
  "convert-value": "if len(guests) > 1:",
  "missing-self": "def bark(self):",
  "missing-init": "super().__init__()\n        self.name = name",
  "shadowed-name": "list_value = [3, 1, 2]\nletters = list('abc')\nprint(list_value, letters)",
  "returns-none": "\nnames.sort()\n",
  "missing-return": "result = n * 2\n    return result\n",
  "convert-input": "age = int(input('Age? '))",
  "text-and-number": "'Age: ' + str(age)",
  "convert-number": "len(items) // 2",
  "bytes-and-text": "md5(b'secret')",
  "file-or-text": "json.loads(",
  "pick-item": "users[0]['name']",
  "missing-call": "line.split():",
  "wrong-brackets": "prices[0]",
  "wrong-loop": "range(len(names))",
  "wrong-type": "names = list(ages.keys())",
  "wrong-arguments": "points.append((3, 4))",
  "wrong-scope": "global count\n    count += 1",
  "out-of-range": "range(len(steps) - 1)",
  "whole-array": "ages[(ages > 18) & (ages < 65)]",
  "wrong-import": "import random\nprint(random.randint(1, 6))",
  "wrong-parent": "super().__init__(name)",
  "wrong-member": "self._size = size",
  "wrong-set-up": "self.name = name",
  "date-and-time": "datetime.datetime.fromisoformat(day) + datetime.timedelta(days=1)",
  "table-idiom": "pd.to_datetime(sales['day']).dt.year",
  "array-idiom": "scores = np.append(scores, 3)",
  "plot-idiom": "for ax in axes.flat:",
  "text-idiom": "print('Total: ' + str(total))",
  "file-handling": "with open('numbers.json', \"w\") as file:\n    json.dump([1, 2], file)",
  "call-form": "defaultdict(list)",
  "special-method": "return str(42)",
  "none-check": "counts.get(word, 0) + 1",
  "wrong-operator": "[item / 2 for item in prices]",
  "match-parameters": "total([3, 5, 8])",
  "object-for-value": "len(bag.items)",
  "change-operator": "age >= 18",
  "change-constant": "result = 1",
  "change-variable": "height",
  "change-bound": "range(n + 1)",
  "change-call": "min(prices)",
  "add-call": "abs(a - b)",
  "add-step": "line += '*'\n        n -= 1\n",
  "drop-term": "items[len(items) - 1]",
  "drop-statement": "result += n\n    return result",
  "swap-operands": "min(numbers), max(numbers)",
  "negate-condition": "if not word.isdigit()",
};

describe("each rule's example", () => {
  for (const { name, example, needs = [] } of [...fixRules.errorRules, ...fixRules.mutationRules]) {
    test(name, async (context) => {
      await needsModules(context, ...needs);
      const { fix } = await fixOf(example);
      expect(fix?.changes.map(({ rule }) => rule)).toContain(name);
      expect(fix?.code).toContain(EXAMPLES[name]);
    });
  }
});

test.each([
  ["a, b = 1, 2\nprint(a + ' and ' + b + '.')", "str(a) + ' and ' + str(b) + '.'"],
  ["print(', '.join([1, 2]))", "join(map(str, [1, 2]))"],
  ["a = input()\nb = input()\nprint(a % b)", "a = int(input())\nb = int(input())"],
  ["class A:\n    def _init_(self, n):\n        self.n = n\nA(1)", "def __init__(self, n)"],
  ["class A:\n    def hi(self):\n        return 1\nprint(A.hi())", "A().hi()"],
  ["xs = [1, 2]\nrest = xs.remove(1)\nprint(len(rest))", "xs.remove(1)\nrest = xs"],
  ["def down(n):\n    if n == 0:\n        return 0\n    down(n - 1)\nprint(down(2) + 1)", "return down(n - 1)"],
  ["import pickle\nwith open('p', 'w') as f:\n    pickle.dump(1, f)", "open('p', 'wb')"],
  ["import datetime\nprint(datetime(2020, 1, 2))", "datetime.datetime(2020, 1, 2)"],
  ["d = {'one': 1}\nfor k, v in d:\n    print(k, v)", "in d.items():"],
  ["seen = {}\nfor c in 'aba':\n    seen[c] += 1", "seen[c] = seen.get(c, 0) + 1"],
  ["print(sorted([2, 1], cmp=lambda a, b: a - b))", "import functools\nprint(sorted([2, 1], key=functools.cmp_to_key("],
  [
    "class A:\n    def __init__(self, n):\n        pass\nclass B(A):\n    def __init__(self):\n        A.__init__(1)\nB()",
    "A.__init__(self, 1)",
  ],
  ["pair = ['a', 'b']\nprint('%s %s' % pair)", "% tuple(pair)"],
  [
    "def sum(xs):\n    return sum(xs) * 2\nprint(sum([1]))",
    "def my_sum(xs):\n    return sum(xs) * 2\nprint(my_sum([1]))",
  ],
  ["print({}.get('a', default=0))", "get('a', 0)"],
  ["rows = (\n    (1, 2)\n    (3, 4)\n    (5, 6)\n)", "(1, 2),\n    (3, 4),\n"],
  ["s = 'abc'\nfor i in s:\n    print(s[i : i + 2])", "in range(len(s)):"],
  ["if len('ab' == 2):\n    pass", "if len('ab') == 2:"],
  ["print('a', + 'b')", "print('a' + 'b')"],
  ["row = 1, 2\nrow[0] = 3", "row = [1, 2]"],
  ["form = '%s %s'\nprint(form % 1, 2)", "form % (1, 2))"],
  ["def show():\n    print(n)\nn = 1\nshow(n)", "def show(n):"],
  ["def load():\n    rows = [1]\n    return rows\nload()\nprint(rows)", "rows = load()"],
  ["def load():\n    rows = [1]\nload()\nprint(rows)", "global rows\n    rows = [1]"],
  ["class Grid:\n    n = 2\n    cells = [n for _ in range(3)]", "(lambda n=n: [n for _ in range(3)])()"],
  ["def pick(n):\n    if n > 5:\n        best = n\n    return best\npick(1)", "best = None\n    if n > 5"],
  ["class P:\n    def show(self):\n        return self.x, self.y\nP(1, 2).show()", "def __init__(self, x, y):"],
  ["class N:\n    def __add__(self, other):\n        return other\nprint(1 + N())", "__radd__ = __add__"],
  ["def Box():\n    def open(self):\n        return 1\nBox().open()", "class Box():"],
  [
    "def logged(f):\n    def inner(x):\n        return f(x)\n    return inner\nclass A:\n    @logged\n    def go(self, x):\n        pass\nA().go(1)",
    "def inner(self, x):\n        return f(self, x)",
  ],
  ["print(sorted([2, 1], stable=True))", "sorted([2, 1])"],
  ["rows = [{'a': 1}]\nfor row in range(len(rows)):\n    print(row['a'])", "for row in rows:"],
  ["total = 0\nfor n in {'a': 1}:\n    total += n", "{'a': 1}.values():"],
  ["print('abc'['1':])", "[int('1'):]"],
  ["print([2, 1].sorted())", "sorted([2, 1])"],
  ["for way in ['upper']:\n    print('a'.way())", "getattr('a', way)()"],
  ["change = {'$set', {'a': 1}}", "{'$set': {'a': 1}}"],
  ["import os\nfolder = ['.']\nos.listdir(folder)", "os.listdir(folder[0])"],
  ["import json\nprint(json.dumps({'tags': {1}}))", "default=list"],
  ["import json\nclass A:\n    pass\nprint(json.dumps(A()))", "default=vars"],
  ["try:\n    int('x')\nexcept ValueError():\n    pass", "except ValueError:"],
  ["import datetime\nprint(datetime.date(2020, 1, 1) + 3)", "+ datetime.timedelta(days=3)"],
  ["import datetime as dt\nnow = dt.datetime.now()\nprint(now < dt.date.today())", "now.date() <"],
  ["pair = (1, 2)\nprint(pair + 3)", "pair + (3,)"],
  ["text = '{\"a\": 1}'\nprint(text.get('a'))", "json.loads(text).get"],
  ["import re\nword = re.search('a', 'a')\nprint(word.upper())", "word.group().upper()"],
  ["import queue\nq = queue.Queue()\nq.append(1)", "q.put(1)"],
  ["import sys\nprint(sys.agrv)", "sys.argv"],
  ["class A:\n    def go(self):\n        pass\n    a = A()\n    a.go()", "pass\na = A()\na.go()"],
  [
    "import asyncio\nloop = asyncio.get_event_loop()\nloop.run_until_complete(asyncio.gather())",
    "asyncio.new_event_loop()\nasyncio.set_event_loop(loop)\n",
  ],
  ["é = '😀'\nprint(é + 1)", "print(é + str(1))"],
])("mends %j", async (code, mended) => {
  expect((await fixOf(code)).fix?.code).toContain(mended);
});

test.for([
  [
    "import matplotlib.pyplot as plt\nfig, ax = plt.subplots()\nax.xlabel('x')\nax.title('t')",
    "ax.set_xlabel('x')\nax.set_title('t')",
  ],
  ["import matplotlib.pyplot as plt\nfig, ax = plt.subplots(2)\nax.plot([1])", "ax.flat[0].plot"],
  ["import pandas as pd\nprint(pd.rolling_sum(pd.Series([1, 2]), 2))", "pd.Series([1, 2]).rolling(2).sum()"],
  ["import pandas as pd\nprint(pd.date_range('2020', periods=2).weekday_name)", ".day_name())"],
  ["import math, sympy\nprint(math.sqrt(sympy.Symbol('x')))", "sympy.sqrt("],
  ["import pandas as pd\nages = pd.Series(['1'])\nprint(ages > 0)", "ages.astype(float) > 0"],
  ["import numpy as np\nprint(np.array([1, 1]).value_counts())", "pd.Series(np.array([1, 1])).value_counts()"],
] as const)("mends the library call in %j", async ([code, mended], context) => {
  await needsModules(context, "pandas", "matplotlib", "sympy");
  expect((await fixOf(code)).fix?.code).toContain(mended);
});

test.each([
  "print(1 / 0)",
  "class A:\n    @property\n    def size(self):\n        return 1\na = A()\na.size = 2",
  "raise ValueError('not yet')",
  "print([1, 2][5])",
  "start = '08:00'\nends = [start]\nprint(start - ends)",
  "def area(width, height):\n    return width * height\narea(1, 2, 3)",
  "print({'a': 1}['b'])",
  "from math import pi\ndef f():\n    pass\nf.__name__ = '(['\nf.size",
  "import datetime\nprint(datetime.timedelta(months=1))",
  "print('abc'.replace(['a', 'b'], ''))",
  "class A:\n    def __init__(self):\n        self.a = 0\nA(a=1)",
  "class P:\n    def __init__(self, x, y):\n        self.x, self.y = x, y\nprint(sorted([P(1, 2), P(0, 1)]))",
  "import re\nprint(re.match('a', 'b').group())",
])("offers nothing for %j, where any edit would be a guess", async (code) => {
  expect((await fixOf(code)).fix).toBeNull();
});
