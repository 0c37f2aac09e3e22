import { describe, expect, test } from "vitest";
import { fixOf } from "../../src/fix/testing";
import { needsModules } from "../../src/sandbox/testing";
import { fixRules } from ".";

/** What each rule's own example must come to hold. */
const EXAMPLES: Record<string, string> = {
  "removed-api": "if 'Ada' in ages:",
  "misspelt-name": "print(message.upper())",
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
  ["é = '😀'\nprint(é + 1)", "print(é + str(1))"],
])("mends %j", async (code, mended) => {
  expect((await fixOf(code)).fix?.code).toContain(mended);
});

test.each([
  "print(1 / 0)",
  "class A:\n    @property\n    def size(self):\n        return 1\na = A()\na.size = 2",
  "raise ValueError('not yet')",
  "print([1, 2][5])",
  "print({'a': 1}['b'])",
  "import re\nprint(re.match('a', 'b').group())",
])("offers nothing for %j, where any edit would be a guess", async (code) => {
  expect((await fixOf(code)).fix).toBeNull();
});
